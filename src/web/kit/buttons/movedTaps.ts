/** A finger that rests for longer than this makes no click, so a later click is not its own. */
const LONGEST_TAP_MS = 1000;

/**
 * Someone else's action can move the screen while a finger is down, and a browser then clicks whatever has slid under it.
 * This gives the click to the control that was touched, or to nothing if that has gone.
 */
export function catchMovedTaps(): void {
  let touch: PointerEvent | undefined;
  let touched: Element | null = null;

  const remember = (event: PointerEvent): void => {
    touch = event.pointerType === 'touch' ? event : undefined;
    touched = event.target instanceof Element ? event.target.closest('button, a') : null;
  };
  const redirect = (click: MouseEvent): void => {
    const isItsClick = touch && click.detail > 0 && click.timeStamp - touch.timeStamp < LONGEST_TAP_MS;
    touch = undefined;
    if (!isItsClick || !touched || click.composedPath().includes(touched)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    if (touched.isConnected && !touched.matches(':disabled'))
      touched.dispatchEvent(new MouseEvent('click', click));
  };
  addEventListener('pointerdown', remember, { capture: true });
  addEventListener('click', redirect, { capture: true });
}

/** A double tap counts once, and its second half lands on nothing that the first has put under the finger. */

import { effect } from '@preact/signals';
import { dialogs } from '../../platform/router.ts';

/** Phones take two taps within 300 ms for a double tap. */
const SHIELD_MS = 400;
/** About as long as it takes to see that a control has moved. */
const FOLLOW_MS = 700;

/**
 * After each tap on a control, an unseen disc covers that spot for a moment. For a control that `repeats`, such as + or ▲,
 * the disc is part of the control, so that the next tap counts for it even if its row has moved away.
 */
export function catchDoubleTaps(): void {
  const shield = Object.assign(document.createElement('span'), {
    className: 'tap-shield',
    popover: 'manual',
  });
  // The focus stays where the first tap has put it.
  shield.onmousedown = (event): void => event.preventDefault();
  let raised: Animation | undefined;

  // Whatever lies outside an open dialog takes no taps, so the shield must be inside.
  const place = (within: Element = dialogs.peek().at(-1) ?? document.body): void => {
    within.append(shield);
    shield.showPopover?.();
  };
  effect(() => void (dialogs.value && raised && place()));

  const raise = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const control = target instanceof Element ? target.closest('button, a') : null;
    // A click that comes from a keyboard has no spot, and one on a held button has done nothing.
    if (!control || detail === 0 || control.ariaDisabled === 'true') return;
    const repeats = control.hasAttribute('data-repeats');
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    place(repeats ? control : undefined);
    raised?.cancel();
    raised = shield.animate(null, repeats ? FOLLOW_MS : SHIELD_MS);
    raised.onfinish = (): void => {
      raised = undefined;
      shield.remove();
    };
  };
  addEventListener('click', raise, { capture: true });
}

/** Keeps the place of a keyboard or a screen reader, which a browser forgets whenever the focused element goes. */
import { effect } from '@preact/signals';
import { path } from './router.ts';

/** The last of these in the page is where a screen begins. */
const SCREEN_STARTS = 'h1, [data-screen-start]';

/** The element that had the focus last, and then its ancestors as they were. */
let trail: HTMLElement[] = [];
let newScreen = false;

/** Focuses something that is no control, without making it a stop for the Tab key. */
function settleOn(element: HTMLElement | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function screenStart(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(SCREEN_STARTS)].at(-1);
}

/** Never another control, which a second press of Enter would set off. */
function nearestPlace(): HTMLElement | undefined {
  const around = trail.slice(1).find((element) => element.isConnected && !element.matches(':disabled'));
  if (!around?.closest('main, dialog, header, footer')) return screenStart();
  return around.querySelector<HTMLElement>('h1, h2, h3') ?? around;
}

function keepPlace(): void {
  const [last] = trail;
  if (newScreen) {
    if (document.querySelector('.loading')) return;
    newScreen = false;
    if (!document.querySelector('dialog[open]')) settleOn(screenStart());
  } else if (last && (!last.isConnected || last.matches(':disabled'))) {
    if (document.activeElement === document.body || document.activeElement === last) settleOn(nearestPlace());
  }
}

/** Moves the focus to the start of each new screen, and to what is nearest when its element goes or is disabled. */
export function keepFocus(): void {
  addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
    // The screen, or the player, has chosen a field already.
    if (trail[0]?.matches('input, textarea')) newScreen = false;
  });
  let shown = path.peek();
  effect(() => {
    newScreen = path.value !== shown;
    shown = path.value;
  });
  new MutationObserver(keepPlace).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}

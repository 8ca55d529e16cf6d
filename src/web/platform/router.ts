import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

const current = signal(location.pathname);

/** The path of the screen on show. Every screen has one, so Back and reload do what they should. */
export const path: ReadonlySignal<string> = current;

/** The dialogs that lie over the screen, the topmost last. */
export const dialogs = signal<readonly HTMLDialogElement[]>([]);

let innerStep: (() => void) | undefined;

/** While there is a `stepBack`, Back does that and stays on the screen. It is for a step that has no path of its own. */
export function useInnerStep(stepBack: (() => void) | undefined): void {
  useLayoutEffect(() => {
    innerStep = stepBack;
    return () => {
      innerStep = undefined;
    };
  });
}

// Marks the first entry, so that one without a mark is known to come from a link to a fragment.
history.replaceState(depth(), '');
let shownDepth = depth();
/** The next step through the history is the app's own, and not the browser's Back button. */
let ownStep = false;

function show(): void {
  shownDepth = depth();
  current.value = location.pathname;
}

// Back first closes a dialog or leaves an inner step, and the history is then put back where it was.
// Chrome on Android closes a dialog by itself, without moving in the history.
addEventListener('popstate', () => {
  const dialog = dialogs.peek().at(-1);
  const inPlace = dialog ? (): void => dialog.close() : innerStep;
  const steps = shownDepth - depth();
  if (!ownStep) inPlace?.();
  ownStep = !ownStep && inPlace !== undefined && steps > 0 && history.state !== null;
  if (ownStep) history.go(steps);
  else show();
});

/** How many of the app's own screens lie behind this one. */
function depth(): number {
  return typeof history.state === 'number' ? history.state : 0;
}

export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace || to === location.pathname) history.replaceState(depth(), '', to);
  else history.pushState(depth() + 1, '', to);
  show();
  scrollTo(0, 0);
}

/** Goes to the screen before, or to `parent` when this one was opened directly. */
export function goBack(parent: string): void {
  ownStep = !innerStep && depth() > 0;
  if (innerStep) innerStep();
  else if (ownStep) history.back();
  else navigate(parent, { replace: true });
}

/** Makes every plain link to a screen of the app switch screens in place. */
export function followLinks(): void {
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const elsewhere =
      event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented;
    if (!link || elsewhere || link.target || link.download || link.origin !== location.origin || link.hash)
      return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
}

export interface RouteProps {
  /** The parts of the path after the screen's own. */
  route: readonly string[];
}

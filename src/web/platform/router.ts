import { type ReadonlySignal, signal } from '@preact/signals';

const current = signal(location.pathname);

/** The path of the screen on show. Every screen has one, so Back and reload do what they should. */
export const path: ReadonlySignal<string> = current;

addEventListener('popstate', () => {
  current.value = location.pathname;
});

/** How many of the app's own screens lie behind this one. */
function depth(): number {
  return typeof history.state === 'number' ? history.state : 0;
}

export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace || to === location.pathname) history.replaceState(depth(), '', to);
  else history.pushState(depth() + 1, '', to);
  current.value = location.pathname;
  scrollTo(0, 0);
}

/** Goes to the screen before, or to `parent` when this one was opened directly. */
export function goBack(parent: string): void {
  if (depth() > 0) history.back();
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

import { type ReadonlySignal, signal } from '@preact/signals';
import { options } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HAS_SERVER } from './build.ts';
import { isGuarded, leave } from './leaving.ts';

/** A static host has only the one page, so there a screen's path and query follow a `#`. */
function addressOf(to: string): string {
  return HAS_SERVER ? to : `#${to}`;
}

/** The path and query of the screen that an address leads to. */
function screenAt(address: Location | HTMLAnchorElement): Pick<URL, 'pathname' | 'search'> {
  if (HAS_SERVER) return address;
  const [pathname = '', query] = address.hash.slice(1).split('?');
  return { pathname: pathname || '/', search: query ? `?${query}` : '' };
}

const current = signal(screenAt(location).pathname);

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
  current.value = screenAt(location).pathname;
}

/** What Back does instead of leaving the screen, if anything. */
function backInPlace(steps: number): (() => void) | undefined {
  const dialog = dialogs.peek().at(-1);
  if (dialog) return () => dialog.close();
  if (!isGuarded(null) || steps <= 0) return innerStep;
  const goOn = (): void => {
    ownStep = true;
    history.go(-steps);
  };
  return () => leave(null, innerStep ?? goOn);
}

// Back first closes a dialog, leaves an inner step or asks about a form, and the history is then put back where it was.
// Chrome on Android closes a dialog by itself, without moving in the history.
addEventListener('popstate', () => {
  const steps = shownDepth - depth();
  const inPlace = backInPlace(steps);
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
  if (replace || to === current.peek()) history.replaceState(depth(), '', addressOf(to));
  else history.pushState(depth() + 1, '', addressOf(to));
  show();
  scrollTo(0, 0);
}

/** A parameter of the screen's query. */
export function parameter(name: string): string | null {
  return new URLSearchParams(screenAt(location).search).get(name);
}

/** Goes to the screen before, or to `parent` when this one was opened directly. */
export function goBack(parent: string): void {
  ownStep = !innerStep && depth() > 0;
  if (innerStep) innerStep();
  else if (ownStep) history.back();
  else navigate(parent, { replace: true });
}

/** Screens write their links as plain paths. This gives each the address that also works in a new tab. */
function addressLinks(): void {
  const next = options.vnode;
  options.vnode = (vnode): void => {
    const props = vnode.props as { href?: string };
    if (vnode.type === 'a' && props.href?.startsWith('/')) props.href = addressOf(props.href);
    next?.(vnode);
  };
}

function leadsToScreen(link: HTMLAnchorElement): boolean {
  if (link.origin !== location.origin) return false;
  return HAS_SERVER ? !link.hash : link.pathname === location.pathname;
}

export function isShowing(link: HTMLAnchorElement): boolean {
  return screenAt(link).pathname === current.peek();
}

/** Makes every plain link to a screen of the app switch screens in place. Within `data-replaces`, it adds no step to the history. */
export function followLinks(): void {
  if (!HAS_SERVER) addressLinks();
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const elsewhere =
      event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented;
    if (!link || elsewhere || link.target || link.download || !leadsToScreen(link)) return;
    event.preventDefault();
    const { pathname, search } = screenAt(link);
    const replace = link.closest('[data-replaces]') !== null;
    leave(link.closest('dialog'), () => navigate(pathname + search, { replace }));
  });
}

export interface RouteProps {
  /** The parts of the path after the screen's own. */
  route: readonly string[];
}

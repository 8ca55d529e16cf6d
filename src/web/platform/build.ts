/** Which build this page is, and keeping it on the latest. */

/** False on the static site, where every game is on this device. It is fixed by the build, which drops the code that is ruled out. */
export const HAS_SERVER: boolean = import.meta.env.MODE !== 'site';

/** Undefined under the development server. */
export const OWN_BUILD: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;

const RELOADED_FOR = 'lancecall.reloadedFor';
const TRY_EVERY_MS = 2000;

/** Whether a reload would lose something half done. Unsent commands are in storage, and survive one. */
export function isBusy(): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>(':is(input, textarea):read-write')];
  return document.querySelector('dialog[open]') !== null || fields.some(({ value }) => value !== '');
}

/** Only once for a reason, so that a stale proxy cannot make it loop. */
export function reloadOnceFor(reason: string): void {
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === reason) return;
    sessionStorage.setItem(RELOADED_FOR, reason);
    location.reload();
  } catch {
    // Without storage there is no guard against a loop, so reloading is left to the player.
  }
}

/** Reloads at the first moment when nothing would be lost. */
export function moveToBuild(build: string): void {
  if (OWN_BUILD === undefined || build === OWN_BUILD) return;
  if (isBusy()) setTimeout(() => moveToBuild(build), TRY_EVERY_MS);
  else reloadOnceFor(build);
}

/** Keeping this page on the build that the server has. */

/** Undefined under the development server. */
export const OWN_BUILD: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;

const RELOADED_FOR = 'lancecall.reloadedFor';
const TRY_EVERY_MS = 2000;

/** Whether a reload would lose something half done. Unsent commands are in storage, and survive one. */
function isBusy(): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>(':is(input, textarea):read-write')];
  return document.querySelector('dialog[open]') !== null || fields.some(({ value }) => value !== '');
}

/** Reloads at the first moment when nothing would be lost, and once for a build, so that a stale proxy cannot make it loop. */
export function moveToBuild(build: string): void {
  if (OWN_BUILD === undefined || build === OWN_BUILD) return;
  if (isBusy()) return void setTimeout(() => moveToBuild(build), TRY_EVERY_MS);
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === build) return;
    sessionStorage.setItem(RELOADED_FOR, build);
    location.reload();
  } catch {
    // Without storage there is no guard against a loop, so it is left to the banner's Reload button.
  }
}

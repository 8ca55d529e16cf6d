/** Fetching the code of a screen over a connection that may drop. */
import { HAS_SERVER, isBusy, reloadOnceFor } from './build.ts';

const PROBE_WITHIN_MS = 5000;
/** A script that is missing for good must not keep the page reloading. */
const RELOAD_AT_MOST_EVERY_MS = 120_000;

/** The bundler asks for each style sheet once, and takes it for granted afterwards. */
const lostStyles = new Set<HTMLLinkElement>();

document.head.addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') lostStyles.add(target);
  },
  { capture: true },
);

function askAgain(link: HTMLLinkElement): Promise<unknown> {
  lostStyles.delete(link);
  return new Promise((onload, onerror) => {
    link.replaceWith(Object.assign(link.cloneNode(), { onload, onerror }));
  });
}

/** The code with its styles, or undefined if either did not arrive. */
export async function download<T>(fetchCode: () => Promise<T>): Promise<T | undefined> {
  try {
    await Promise.all([...lostStyles].map(askAgain));
    return await fetchCode();
  } catch {
    return undefined;
  }
}

/** After a failure. Some browsers never ask twice for a script, and then only a reload helps. */
export async function downloadAgain<T>(fetchCode: () => Promise<T>): Promise<T | undefined> {
  const probe = fetch(HAS_SERVER ? '/healthz' : 'sw.js', {
    cache: 'no-store',
    signal: AbortSignal.timeout(PROBE_WITHIN_MS),
  });
  if (!(await probe.catch(() => undefined))?.ok) return undefined;
  const code = await download(fetchCode);
  if (!code && !isBusy()) reloadOnceFor(`download ${Math.floor(Date.now() / RELOAD_AT_MOST_EVERY_MS)}`);
  return code;
}

import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  // Unlike `start`, this needs no shell, and so no quoting.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** The browser is detached, so that it outlives the launcher. If none opens, the address has been printed. */
export function openInBrowser(url: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...args, url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('No browser could be opened. Open that address yourself.'))
    .unref();
}

/** A Vite plugin that does at build time what the server does as it starts: it names the build to the page and to the service worker. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { Release } from '../src/protocol/messages.ts';

/** A static host sends no such header, so the page carries the policy itself. */
const POLICY =
  "default-src 'self'; script-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

function nameBuild(dir: string): void {
  const [pagePath, workerPath] = [join(dir, 'index.html'), join(dir, 'sw.js')];
  const page = readFileSync(pagePath, 'utf8');
  // The page names every script by its content, so the page's hash names the build.
  const build = createHash('sha256').update(page).digest('hex').slice(0, 12);
  const files = readdirSync(join(dir, 'assets')).map((name) => `assets/${name}`);
  const release: Release = { build, files, isSite: true };
  // The room is the largest download, and the line would stand idle until the page's script had run and asked for it.
  const room = files.find((file) => file.startsWith('assets/host.worker-'));
  if (!room) throw new Error("The build has no file for the room's worker.");
  const tags = `<link rel="prefetch" href="./${room}"><meta name="build" content="${build}">`;
  writeFileSync(pagePath, page.replace('</head>', `${tags}</head>`));
  writeFileSync(
    workerPath,
    `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(workerPath, 'utf8')}`,
  );
}

export function staticSite(): Plugin {
  return {
    name: 'static-site',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    ],
    writeBundle: ({ dir = '' }) => nameBuild(dir),
  };
}

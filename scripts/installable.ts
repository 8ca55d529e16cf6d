/** A Vite plugin for what a Home Screen needs: icons drawn from the mark, and the manifest. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { HtmlTagDescriptor, Plugin } from 'vite';

const GROUND = '#10151c';
const MANIFEST = 'manifest.webmanifest';

interface Icon {
  size: number;
  fileName: string;
  png: Uint8Array;
}

let rendererReady: Promise<void> | undefined;

/** The margin keeps the mark inside the circle to which Android may cut an icon. */
async function drawIcon(size: number): Promise<Icon> {
  rendererReady ??= initWasm(
    readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  );
  await rendererReady;
  const mark = readFileSync('src/web/kit/mark.svg', 'utf8').replace(
    '<svg',
    '<svg x="13" y="13" width="74" height="74"',
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${mark}</svg>`;
  const png = new Resvg(svg, { background: GROUND, fitTo: { mode: 'width', value: size } }).render().asPng();
  return {
    size,
    png,
    fileName: `assets/icon-${size}-${createHash('sha256').update(png).digest('hex').slice(0, 8)}.png`,
  };
}

/** With no `id`, an app is known by its `start_url`, so two sites on one host stay apart. */
function manifestOf(icons: readonly Icon[], base: string): object {
  return {
    name: 'Lancecall',
    start_url: base,
    display: 'standalone',
    background_color: GROUND,
    theme_color: GROUND,
    icons: icons.map(({ size, fileName }) => ({
      src: base + fileName,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
}

export function installable(): Plugin {
  let icons: Icon[] = [];
  let base = '/';
  return {
    name: 'installable',
    apply: 'build',
    configResolved(config): void {
      base = config.base;
    },
    async buildStart(): Promise<void> {
      icons = await Promise.all([192, 512].map(drawIcon));
      for (const { fileName, png } of icons) this.emitFile({ type: 'asset', fileName, source: png });
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifestOf(icons, base)) });
    },
    transformIndexHtml: (): HtmlTagDescriptor[] => [
      { tag: 'link', injectTo: 'head', attrs: { rel: 'manifest', href: base + MANIFEST } },
      { tag: 'link', injectTo: 'head', attrs: { rel: 'apple-touch-icon', href: base + icons[0]?.fileName } },
    ],
  };
}

import { brotliCompressSync, gzipSync } from 'node:zlib';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { installable } from './scripts/installable.ts';
import { staticSite } from './scripts/staticSite.ts';
import { commandRights } from './src/game/concerns.ts';

/** Writes .gz and .br beside each text asset. Browsers ask for Brotli only over HTTPS, so both are needed. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        for (const [fileName, file] of Object.entries(bundle)) {
          if (!/^assets\/.*\.(js|css|svg)$/.test(fileName)) continue;
          const content = file.type === 'chunk' ? file.code : file.source;
          this.emitFile({
            type: 'asset',
            fileName: `${fileName}.gz`,
            source: gzipSync(content, { level: 9 }),
          });
          this.emitFile({ type: 'asset', fileName: `${fileName}.br`, source: brotliCompressSync(content) });
        }
      },
    },
  };
}

// `--mode site` builds the static site, and any other mode the app that the server serves.
export default defineConfig(({ mode }) => ({
  root: 'src/web',
  base: mode === 'site' ? './' : '/',
  define: { COMMAND_RIGHTS: commandRights() },
  plugins: [preact(), installable(), mode === 'site' ? staticSite() : precompress()],
  // Only as a module can a worker load parts of itself on demand.
  worker: { format: 'es' },
  build: {
    outDir: mode === 'site' ? '../../site' : '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Every browser that has `light-dark()`, which the styles need, preloads modules by itself.
    modulePreload: {
      polyfill: false,
      // Listing what each lazy screen imports would add to the download for joining, and a phone fetches them ahead anyway.
      resolveDependencies: (_file, imports, { hostId }) =>
        mode !== 'site' && hostId.startsWith('assets/index-') ? [] : imports,
    },
    rolldownOptions: {
      // It would report the time that compressing takes, on every build.
      checks: { bundlerTimings: false },
      input: { index: 'src/web/index.html', sw: 'src/web/worker/sw.ts' },
      // A worker controls only the paths below its own, and its address must never change.
      output: { entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js') },
    },
  },
  server: { proxy: { '/api/': { target: 'http://localhost:3025', ws: true } } },
}));

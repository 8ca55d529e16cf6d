import { brotliCompressSync, gzipSync } from 'node:zlib';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { installable } from './scripts/installable.ts';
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

export default defineConfig({
  root: 'src/web',
  define: { COMMAND_RIGHTS: commandRights() },
  plugins: [preact(), installable(), precompress()],
  // Only as a module can a worker load parts of itself on demand.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      // It would report the time that compressing takes, on every build.
      checks: { bundlerTimings: false },
      input: { index: 'src/web/index.html', sw: 'src/web/worker/sw.ts' },
      // A worker controls only the paths below its own, and its address must never change.
      output: { entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js') },
    },
  },
  server: { proxy: { '/api/': { target: 'http://localhost:3025', ws: true } } },
});

import { runInNewContext } from 'node:vm';
import { build } from 'vite';

/** Builds `host.ts` for a browser, and runs it with no globals but a few that a worker has even on plain HTTP. */
export async function loadBrowserBundle() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'no-node',
        enforce: 'pre',
        resolveId(source, importer) {
          if (source.startsWith('node:')) throw new Error(`${importer} imports ${source}.`);
        },
      },
    ],
    // An app's build does this by itself, and a library's does not.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: `${import.meta.dirname}/host.ts`, formats: ['iife'], name: 'bundle' },
    },
  });
  const getRandomValues = (bytes) => crypto.getRandomValues(bytes);
  const globals = {
    crypto: { getRandomValues },
    btoa,
    performance,
    setTimeout,
    clearTimeout,
    TextEncoder,
    URL,
  };
  return runInNewContext(`${output[0].code}; bundle`, globals);
}

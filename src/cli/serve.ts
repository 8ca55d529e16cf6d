import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { renderUnicodeCompact } from 'uqr';
import { count } from '../common/words.ts';
import { buildApp } from '../server/app.ts';
import { readWebApp } from '../server/http/pages.ts';
import { localOrigin } from '../server/network.ts';
import { readCatalogFile } from './catalog.ts';
import { keepHeapSmall } from './heap.ts';
import { openToServe, placeOfGames } from './openStore.ts';
import { messageOf, type Options, originsOf, PlainError } from './options.ts';
import { runningPage } from './runningPage.ts';

/** The same from `src/cli` and from `dist/cli`. */
const WEB_DIR = fileURLToPath(new URL('../../dist/web', import.meta.url));

function explainListening(error: unknown, { host, port }: Options): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Is Lancecall running already? Stop that, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host.`;
  }
}

export function banner(options: Options, port: number, notes: readonly string[] = []): string {
  const [best, ...others] = originsOf(options, port);
  const local = localOrigin(options.host, port);
  const lines = ['Lancecall is running.', '', `  On this computer:  ${local}`];
  if (best)
    lines.push(`  On phones:         ${best}`, ...others.map((origin) => `                 or  ${origin}`));
  else lines.push('  Phones cannot reach it: this computer is on no network, or --host keeps it private.');
  lines.push(`  Games are kept in: ${placeOfGames(options)}`);
  if (options.expireDays)
    lines.push(`  Games are deleted after ${count(options.expireDays, 'day')} without an action.`);
  lines.push(...notes.map((note) => `  ${note}`), '');
  lines.push(renderUnicodeCompact(best ?? local, { border: 2 }), '', 'Press Ctrl+C to stop.');
  return lines.join('\n');
}

async function listenOn(app: FastifyInstance, host: string, port: number): Promise<void> {
  await app.listen({ host, port, listenTextResolver: (origin) => `Listening on ${new URL(origin).host}` });
}

/** Starts the server, and gives the address of the page that says so. Without a `webDir` it answers the API alone. */
export async function serve(
  options: Options,
  webDir: string | null = WEB_DIR,
  listen = listenOn,
): Promise<string> {
  keepHeapSmall();
  const web = webDir === null ? undefined : readWebApp(webDir);
  const lent = options.catalogFile === undefined ? undefined : await readCatalogFile(options.catalogFile);
  const { store, lock } = await openToServe(options);
  const { publicUrl, ntfyUrl, trustProxy, rateLimit, expireDays, logLevel, host, port } = options;
  const app = await buildApp({
    store,
    web,
    catalog: lent?.catalog,
    publicUrl,
    ntfyUrl,
    trustProxy,
    rateLimit,
    expireDays,
    logLevel,
  });
  const close = async (): Promise<void> => {
    await app.close();
    await store.close();
    lock?.release();
  };
  let isStopping = false;
  const stop = (signal?: string): void => {
    if (isStopping) return;
    isStopping = true;
    app.log.info({ signal }, 'Stopping');
    void close().then(() => process.exit());
  };
  const pagePath = runningPage(app, options, stop);
  try {
    await listen(app, host, port);
  } catch (error) {
    await close();
    throw new PlainError(explainListening(error, options));
  }
  // A log that cannot be written, as on a full disk, must not end the games.
  process.stderr.on('error', () => undefined);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop(signal));
  const address = app.server.address() as AddressInfo;
  const page = localOrigin(host, address.port) + pagePath;
  lock?.announce(page);
  console.log(banner(options, address.port, lent?.notes));
  return page;
}

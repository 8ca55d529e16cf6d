/** The static site behind the slow phone's connection. Chromium's own throttling would miss what workers fetch. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { BYTES_A_SECOND, LATENCY_MS } from './slowPhone.ts';

const PACKET_BYTES = 4096;
const TYPES: Record<string, string> = {
  '': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Each file, compressed, by its path. */
export function buildSite(): Map<string, Buffer> {
  const dir = mkdtempSync(join(tmpdir(), 'lancecall-site-'));
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'site', '--logLevel', 'warn'];
  execFileSync(process.execPath, [...vite, '--outDir', dir]);
  const assets = readdirSync(join(dir, 'assets')).map((name) => `assets/${name}`);
  const files = ['index.html', 'sw.js', 'manifest.webmanifest', ...assets].map((name): [string, Buffer] => [
    name === 'index.html' ? '/' : `/${name}`,
    gzipSync(readFileSync(join(dir, name))),
  ]);
  rmSync(dir, { recursive: true });
  return new Map(files);
}

/** Serves as GitHub Pages does, with gzip and ten minutes of caching. All answers share one line, packet by packet. */
export async function serveSlowly(files: Map<string, Buffer>): Promise<{ url: string; stop(): void }> {
  let lineFreeAt = 0;
  const send = async (body: Buffer, response: ServerResponse): Promise<void> => {
    await sleep(LATENCY_MS);
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      lineFreeAt = Math.max(lineFreeAt, performance.now()) + (1000 * packet.length) / BYTES_A_SECOND;
      await sleep(lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
  const server = createServer(({ url = '' }, response) => {
    const body = files.get(url);
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(url)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    void send(body ?? gzipSync(''), response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

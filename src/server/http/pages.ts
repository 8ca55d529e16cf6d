import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { PAGE_PATHS } from '../../protocol/code.ts';
import type { Release } from '../../protocol/messages.ts';
import { hash } from '../../room/secrets.ts';

export interface WebApp {
  dir: string;
  html: string;
  worker: string;
  manifest: string;
  /** The page names every script by its content, so the page's hash names the build. */
  build: string;
}

export function readWebApp(dir: string): WebApp {
  const read = (name: string): string => readFileSync(join(dir, name), 'utf8');
  const page = read('index.html');
  const build = hash(page).slice(0, 12);
  const assets = readdirSync(join(dir, 'assets')).filter((name) => !/\.(gz|br)$/.test(name));
  const release: Release = { build, files: assets.map((name) => `/assets/${name}`) };
  return {
    dir,
    build,
    worker: `const RELEASE = ${JSON.stringify(release)};\n${read('sw.js')}`,
    manifest: read('manifest.webmanifest'),
    html: page.replace('</head>', `<meta name="build" content="${build}"></head>`),
  };
}

/** A person who has typed or followed an address, and so must never be answered in JSON. */
export function wantsPage({ method, url, headers }: FastifyRequest): boolean {
  return method === 'GET' && !url.startsWith('/api/') && (headers.accept?.includes('text/html') ?? false);
}

export function sendText(reply: FastifyReply, type: string, text: string): FastifyReply {
  return reply.header('cache-control', 'no-cache').type(`${type}; charset=utf-8`).send(text);
}

export async function pageRoutes(
  app: FastifyInstance,
  { dir, html, worker, manifest }: WebApp,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(dir, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  const serve = (path: string, type: string, text: string): void =>
    void app.get(path, (_request, reply) => sendText(reply, type, text));
  const pages = new Set(Object.values(PAGE_PATHS).flatMap((path) => [path, path.replace('/*', '')]));
  for (const path of pages) serve(path, 'text/html', html);
  serve('/sw.js', 'text/javascript', worker);
  serve('/manifest.webmanifest', 'application/manifest+json', manifest);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { hash } from '../secrets.ts';

/** The paths at which the web app draws a screen. */
const PAGES = ['/', '/new', '/rules', '/rules/*', '/forces', '/forces/*', '/g/:code', '/g/:code/*'];

export interface WebApp {
  dir: string;
  html: string;
  /** The page names every script by its content, so the page's hash names the build. */
  build: string;
}

export function readWebApp(dir: string): WebApp {
  const page = readFileSync(join(dir, 'index.html'), 'utf8');
  const build = hash(page).slice(0, 12);
  return { dir, build, html: page.replace('</head>', `<meta name="build" content="${build}"></head>`) };
}

export async function pageRoutes(app: FastifyInstance, { dir, html }: WebApp): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(dir, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  for (const path of PAGES) {
    app.get(path, (_request, reply) =>
      reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(html),
    );
  }
}

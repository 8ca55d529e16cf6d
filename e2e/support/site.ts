/** The static site for a test: built afresh, and served under a sub-path by a file server that knows nothing of it. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { Page } from '@playwright/test';
import Fastify, { type FastifyInstance } from 'fastify';
import { test as base, type Club, expect } from './club.ts';

const FOLDER = '/clubs/marrow/';

export class Site {
  dir = mkdtempSync(join(tmpdir(), 'lancecall-site-'));
  port = 0;
  /** The path of every request for which there was no file. */
  missed: string[] = [];
  #files: FastifyInstance;

  constructor(built: string) {
    cpSync(built, this.dir, { recursive: true });
  }

  /** `localhost` counts as secure, so there the site has its service worker. On `club.test` it has none. */
  url(screen = '', host = 'localhost') {
    return `http://${host}:${this.port}${FOLDER}${screen && `#${screen}`}`;
  }

  /** Starts on any free port, and on the same one after that. */
  async start() {
    this.#files = Fastify({ forceCloseConnections: true });
    // GitHub Pages lets a browser keep every file for as long.
    await this.#files.register(fastifyStatic, { root: this.dir, prefix: FOLDER, maxAge: '10m' });
    this.#files.setNotFoundHandler((request, reply) => {
      this.missed.push(request.url);
      return reply.code(404).send();
    });
    await this.#files.listen({ host: '127.0.0.1', port: this.port });
    this.port = this.#files.addresses()[0].port;
  }

  async stop() {
    await this.#files.close();
  }
}

/** Waits until the page would open with no connection. */
export async function keptOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** A phone that has opened the site, whose host has then gone. */
export async function phoneWithHostGone(club: Club, site: Site) {
  const phone = await club.phone(site.url());
  await keptOffline(phone);
  await site.stop();
  return phone;
}

/** Vite allows one build at a time. So the first worker that needs the site builds it for the whole run, and the others wait. */
async function buildOnce(outputDir: string) {
  const [building, built] = [join(outputDir, 'site.next'), join(outputDir, 'site')];
  mkdirSync(outputDir, { recursive: true });
  // It answers with a path only to the one who made the folder.
  const isFirst = mkdirSync(join(outputDir, 'site.claimed'), { recursive: true }) !== undefined;
  if (isFirst) {
    const vite = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'site', '--logLevel', 'warn'];
    execFileSync(process.execPath, [...vite, '--outDir', building], {
      cwd: join(import.meta.dirname, '../..'),
    });
    renameSync(building, built);
  }
  await expect.poll(() => existsSync(built), { timeout: 120_000 }).toBe(true);
  return built;
}

/** Open it with `club.phone(site.url())`. A test fails if the site has asked for anything but its own files. */
export const test = base.extend<{ site: Site }>({
  site: async ({ browserName: _ }, use, { project }) => {
    const site = new Site(await buildOnce(project.outputDir));
    await site.start();
    await use(site);
    await site.stop();
    rmSync(site.dir, { recursive: true });
    expect(site.missed).toEqual([]);
  },
});

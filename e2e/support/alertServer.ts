import { join } from 'node:path';
import { buildApp } from '../../dist/server/app.js';
import { readWebApp } from '../../dist/server/http/pages.js';
import { SqliteStore } from '../../dist/server/store/sqlite.js';
import { NTFY_URL, StandIn } from '../../src/server/testing/standIn.ts';
import { Server } from './server.ts';

/** The built server inside the test's own process, where it can be handed a transport that reaches only a stand-in. */
export class AlertServer extends Server {
  service = new StandIn();
  ntfyUrl = NTFY_URL;
  webDir = join(import.meta.dirname, '../../dist/web');
  app;
  #store;

  async start() {
    const { ntfyUrl, service } = this;
    await service.start();
    this.#store = new SqliteStore(join(this.dataDir, 'lancecall.db'));
    const web = readWebApp(this.webDir);
    this.app = await buildApp({ store: this.#store, web, ntfyUrl, transport: service.transport });
    this.port = Number(new URL(await this.app.listen({ host: '127.0.0.1', port: this.port })).port);
  }

  async stop() {
    if (!this.app) return;
    await this.app.close();
    await this.#store.close();
    this.service.stop();
    this.app = undefined;
  }
}

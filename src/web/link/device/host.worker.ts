/** The worker in which a tab's rooms run, so that the rules never hold the screen up. */

import { Refusal } from '../../../common/refusal.ts';
import { Database } from './database.ts';
import { DeviceHost, refusalFor } from './host.ts';
import type { Reply, Request } from './worker.ts';

/** As JSON, so that the page gets just what a server would have sent. */
function reply(message: Reply): void {
  postMessage(JSON.stringify(message));
}

const host = new DeviceHost(new Database(), (connectionId, message) => reply({ connectionId, message }));

addEventListener('message', async ({ data: { id, name, args } }: MessageEvent<Request>) => {
  const answering: Promise<unknown> = Reflect.apply(host[name], host, args);
  const answer = await answering.catch(refusalFor);
  reply(answer instanceof Refusal ? { id, refusal: answer } : { id, answer });
});

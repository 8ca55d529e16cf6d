/** One deed in a process of its own, so that its work does not delay the phones that are being timed. */
import { once } from 'node:events';
import { Client } from './client.ts';
import { deedNamed } from './deeds.ts';

const [name = '', port] = process.argv.slice(2);
const client = new Client(Number(port));
const start = await deedNamed(name).prepare(client);
process.once('disconnect', () => process.exit());
Object.assign(client, { served: 0, refused: 0 });
process.send?.('ready');
start();
await once(process, 'message');
process.send?.({ served: client.served, refused: client.refused });

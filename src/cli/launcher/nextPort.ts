import { createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';

const PORTS_TO_TRY = 200;
const LAST_PORT = 65_535;

/** Windows keeps whole ranges of ports for its virtual machines, and refuses those as forbidden. */
function isTaken(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EADDRINUSE' || (code === 'EACCES' && process.platform === 'win32');
}

function isTakenOn(host: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', (error) => resolve(isTaken(error)));
    probe.listen({ host, port }, () => probe.close(() => resolve(false)));
  });
}

/** A port can be free for the network while another program has it on `localhost`, which is where the browser goes. */
async function isTakenLocally(port: number): Promise<boolean> {
  return (await isTakenOn('127.0.0.1', port)) || isTakenOn('::1', port);
}

export async function listenOnNextFreePort(app: FastifyInstance, host: string, first: number): Promise<void> {
  const last = Math.min(first + PORTS_TO_TRY, LAST_PORT);
  for (let port = first; ; port++) {
    if (port < last && (await isTakenLocally(port))) continue;
    try {
      await app.listen({ host, port });
      if (port !== first) console.log(`Port ${first} is taken, so Lancecall uses ${port}.\n`);
      return;
    } catch (error) {
      if (port === last || !isTaken(error)) throw error;
    }
  }
}

import type { FastifyInstance } from 'fastify';
import { malformed, Refusal } from '../../common/refusal.ts';
import { occursOver } from '../../common/text.ts';
import type { Action } from '../../game/engine/action.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import { checkGameFile } from '../../game/storage/gameFile.ts';
import { decodeText, parseJson } from '../json.ts';
import { paced } from '../paced.ts';
import { answer, type Context, visitorOf } from './http.ts';

/** Parsing costs memory by the value, not by the byte. A real file of the largest size has about four million. */
const MAX_VALUES = 6_000_000;

export async function importRoute(app: FastifyInstance, { gate, now, rollDie }: Context): Promise<void> {
  async function read(bytes: Uint8Array): Promise<Action[] | Refusal> {
    const text = decodeText(bytes);
    if (text instanceof Refusal) return text;
    if (occursOver(text, '{[,', MAX_VALUES))
      return malformed('This file holds far more values than any game does.');
    const json = parseJson(text);
    return json instanceof Refusal ? json : paced(checkGameFile(json.value, now(), rollDie));
  }

  // Files wait their turn as bytes, so that only one at a time is in memory as a game.
  let queue: Promise<unknown> = Promise.resolve();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  app.post<{ Body: Buffer | undefined }>(
    '/api/games/import',
    { bodyLimit: LIMITS.gameFileBytes },
    async (request, reply) => {
      const created = queue.then(() =>
        gate.create(request.ip, visitorOf(request).label, () => read(request.body ?? new Uint8Array())),
      );
      queue = created.catch(() => undefined);
      return answer(reply.code(201), await created);
    },
  );
}

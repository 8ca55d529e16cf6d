import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import * as valid from '../../game/engine/validation.ts';
import { type LogPage, logEntries, planUndo } from '../../game/log.ts';
import { createGame, setupSchema } from '../../game/setup.ts';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { viewOf } from '../../game/view.ts';
import { logQuery } from '../../protocol/requests.ts';
import { audienceFor } from '../viewers.ts';
import { answer, type Context, forAnyone, forHost, inGame, visitorOf } from './http.ts';

export function gameRoutes(app: FastifyInstance, { gate, store, now, rollDie }: Context): void {
  app.post('/api/games', async (request, reply) => {
    const created = await gate.create(request.ip, visitorOf(request).label, async () => {
      const setup = parse(setupSchema, request.body);
      return setup instanceof Refusal ? setup : [createGame(setup, now(), rollDie)];
    });
    return answer(reply.code(201), created);
  });

  app.get(
    '/api/games/:code',
    forAnyone(gate, ({ room: { game }, device }) => viewOf(game, audienceFor(game, device), now())),
  );

  app.delete(
    '/api/games/:code',
    forHost(gate, ({ room }) => room.delete()),
  );

  app.post(
    '/api/games/:code/commands',
    inGame(gate, async ({ room, tokenHash, body }) => {
      const seq = await gate.submit(room, tokenHash, body);
      return seq instanceof Refusal ? seq : { seq };
    }),
  );

  app.get(
    '/api/games/:code/log',
    forAnyone(gate, async ({ room: { code, game }, device, query }): Promise<LogPage | Refusal> => {
      const page = parse(logQuery, query);
      if (page instanceof Refusal) return page;
      const actions = await store.readPage(code, Math.min(page.before ?? Infinity, game.seq + 1), page.limit);
      const oldest = actions.at(-1)?.seq ?? 1;
      return {
        entries: logEntries(game, actions, audienceFor(game, device)),
        next: oldest > 1 ? oldest : null,
      };
    }),
  );

  app.get(
    '/api/games/:code/log/:seq/undo',
    forAnyone<'seq'>(gate, ({ room: { game }, device, params }) => {
      const seq = parse(valid.seq, Number(params.seq));
      return seq instanceof Refusal ? seq : planUndo(game, seq, audienceFor(game, device));
    }),
  );

  app.get(
    '/api/games/:code/export',
    forHost(gate, async ({ room, reply }) => {
      const file = toGameFile(await store.readActions(room.code, 0));
      reply.header('content-disposition', `attachment; filename="lancecall-${room.code}.json"`);
      return file;
    }),
  );
}

import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { mayPlay, NOT_SEATED } from '../../game/engine/rights.ts';
import { battleReport } from '../../game/report/report.ts';
import { NO_SUCH_GAME, UNKNOWN_TOKEN } from '../refusals.ts';
import type { Rooms } from '../rooms.ts';
import { whoHolds } from '../seats.ts';
import { isSecret, newSecret } from '../secrets.ts';
import { answer, type Context, forAnyone, forHost, inGame } from './http.ts';

const NO_SUCH_REPORT = new Refusal('missing', 'noSuchReport', 'That link is wrong, or has been withdrawn.');

export function reportRoutes(app: FastifyInstance, { gate, store, now }: Context, rooms: Rooms): void {
  app.get(
    '/api/games/:code/report',
    forAnyone(gate, ({ room }) => battleReport(room.game, now())),
  );

  app.post(
    '/api/games/:code/report/link',
    inGame(gate, async ({ room, device }) => {
      if (!device) return UNKNOWN_TOKEN;
      if (!mayPlay(whoHolds(room.game, device))) return NOT_SEATED;
      const key = await store.shareReport(room.code, newSecret());
      return key === undefined ? NO_SUCH_GAME : { key };
    }),
  );

  app.delete(
    '/api/games/:code/report/link',
    forHost(gate, ({ room }) => store.unshareReport(room.code)),
  );

  app.get<{ Params: { key: string } }>('/api/reports/:key', async ({ params: { key } }, reply) => {
    const code = isSecret(key) ? await store.findSharedReport(key) : undefined;
    const room = code === undefined ? undefined : await rooms.find(code);
    return answer(reply, room ? battleReport(room.game, now()) : NO_SUCH_REPORT);
  });
}

import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import { devicePreferences, hostClaim, seatAsking } from '../../protocol/requests.ts';
import * as seating from '../seating.ts';
import { seatingFor } from '../seats.ts';
import { type Context, forAnyone, inGame } from './http.ts';

export function seatRoutes(app: FastifyInstance, { gate }: Context): void {
  app.get(
    '/api/games/:code/seats',
    forAnyone(gate, ({ room, device }) => seatingFor(room.game, room.seats, device)),
  );

  app.post(
    '/api/games/:code/seats',
    inGame(gate, async ({ room, visitor, body, reply }) => {
      const sent = parse(seatAsking, body);
      if (sent instanceof Refusal) return sent;
      const { retryKey, ...wish } = sent;
      const seat = await seating.takeSeat(room, visitor, wish, retryKey);
      reply.code('requestId' in seat ? 202 : 201);
      return seat;
    }),
  );

  for (const verdict of ['approve', 'decline']) {
    app.post(
      `/api/games/:code/seats/:requestId/${verdict}`,
      inGame<'requestId'>(gate, ({ room, tokenHash, params }) =>
        seating.answerRequest(room, tokenHash, params.requestId, verdict === 'approve'),
      ),
    );
  }

  app.delete(
    '/api/games/:code/seats',
    inGame(gate, ({ room, tokenHash }) => seating.freeAllSeats(room, tokenHash)),
  );

  app.delete(
    '/api/games/:code/seats/:playerId',
    inGame<'playerId'>(gate, ({ room, tokenHash, params }) =>
      seating.leaveSeat(room, tokenHash, params.playerId),
    ),
  );

  app.put(
    '/api/games/:code/device',
    inGame(gate, ({ room, tokenHash, body }) => {
      const sent = parse(devicePreferences, body);
      return sent instanceof Refusal ? sent : seating.setShowAll(room, tokenHash, sent.showAll);
    }),
  );

  app.delete(
    '/api/games/:code/devices/:deviceId',
    inGame<'deviceId'>(gate, ({ room, tokenHash, params }) =>
      seating.signOut(room, tokenHash, params.deviceId),
    ),
  );

  app.post(
    '/api/games/:code/host',
    inGame(gate, ({ room, visitor, body }) => {
      const sent = parse(hostClaim, body);
      return sent instanceof Refusal ? sent : seating.claimHost(room, visitor, sent.hostKey);
    }),
  );

  app.post(
    '/api/games/:code/host-key',
    inGame(gate, ({ room, tokenHash }) => seating.renewHostKey(room, tokenHash)),
  );
}

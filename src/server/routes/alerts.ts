import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { conflict, forbidden, Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import { findPlayer, NO_SUCH_PLAYER } from '../../game/engine/lookup.ts';
import { NOT_HOST } from '../../game/engine/rights.ts';
import { addressesOf, alertViews, explain, type Giver, isFor, withWish } from '../alerts/addresses.ts';
import type { Courier } from '../alerts/courier.ts';
import type { Dispatcher } from '../alerts/dispatcher.ts';
import { type AlertWish, playerWish, seenTurn, tableWish } from '../alerts/targets.ts';
import { testAlert } from '../alerts/wording.ts';
import { isLoopback } from '../network.ts';
import { UNKNOWN_TOKEN } from '../refusals.ts';
import { findDevice } from '../seats.ts';
import { answer, type Context, type GameRequest, inGame } from './http.ts';

export interface Alerting {
  courier: Courier;
  dispatcher: Dispatcher;
  publicUrl: string | undefined;
}

type AlertRequest = GameRequest<'playerId'>;

const NOT_OWN_SEAT = forbidden("Only that player or the host can change a player's alerts.");
const NO_ADDRESS = conflict('noAlerts', 'No alerts are set up to test.');

/**
 * A browser remembers its seat by origin, so a player's links keep the one that they came by.
 * `localhost` would lead a phone to itself.
 */
function linkOrigin(
  { reply: { request } }: AlertRequest,
  seated: boolean,
  publicUrl: string | undefined,
): string | null {
  const stated = publicUrl && !seated ? undefined : request.headers.origin;
  const text = stated ?? (publicUrl ? '' : `${request.protocol}://${request.host}`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !isLoopback(url.hostname) ? url.origin : null;
}

/** On the table's routes, which name no player, only the host may give an address. */
function giverOf(request: AlertRequest, publicUrl: string | undefined): Giver | Refusal {
  const { room, tokenHash, params } = request;
  const playerId = 'playerId' in params ? params.playerId : null;
  const device = findDevice(room.seats, tokenHash);
  if (!device) return UNKNOWN_TOKEN;
  const seated = playerId !== null && device.playerIds.includes(playerId);
  if (!seated && !device.host) return playerId === null ? NOT_HOST : NOT_OWN_SEAT;
  if (playerId !== null && !findPlayer(room.game.battle, playerId)) return NO_SUCH_PLAYER;
  return { playerId, deviceId: seated ? device.id : null, origin: linkOrigin(request, seated, publicUrl) };
}

export function alertRoutes(
  app: FastifyInstance,
  { gate }: Context,
  { courier, dispatcher, publicUrl }: Alerting,
): void {
  async function set(request: AlertRequest, schema: z.ZodType<AlertWish>): Promise<unknown> {
    const { room, tokenHash } = request;
    const limited = request.device ? gate.spendAlertChange(request.device.tokenHash) : null;
    if (limited) return limited;
    const refusal = await room.transact(async () => {
      const giver = giverOf(request, publicUrl);
      if (giver instanceof Refusal) return giver;
      const wish = parse(schema, request.body);
      if (wish instanceof Refusal) return wish;
      return room.saveSeats(withWish(room.seats, giver, wish, courier.hasNtfy), null);
    });
    const device = findDevice(room.seats, tokenHash);
    return refusal ?? { alerts: device ? alertViews(room.seats, device) : [] };
  }

  async function test(request: AlertRequest): Promise<unknown> {
    const { code, game, seats } = request.room;
    const giver = giverOf(request, publicUrl);
    if (giver instanceof Refusal) return giver;
    const addresses = addressesOf(seats).filter((address) => isFor(address, giver));
    const refusal = addresses.length === 0 ? NO_ADDRESS : gate.spendTest(`${code} ${giver.playerId}`);
    if (refusal) return refusal;
    const results = addresses.map(async (address) => {
      const { trouble } = await dispatcher.sendNow(code, address, testAlert(code, game.battle.settings.name));
      return { channel: address.channel, trouble: trouble && explain(address.channel, trouble) };
    });
    return { results: await Promise.all(results) };
  }

  app.get('/api/alerts', async (_request, reply) => answer(reply, await courier.services()));

  for (const [path, schema] of [
    ['/api/games/:code/players/:playerId/alerts', playerWish],
    ['/api/games/:code/alerts', tableWish],
  ] as const) {
    app.put(
      path,
      inGame<'playerId'>(gate, (request) => set(request, schema)),
    );
    app.post(`${path}/test`, inGame<'playerId'>(gate, test));
  }

  app.post(
    '/api/games/:code/alerts/seen',
    inGame(gate, ({ room, device, body }) => {
      if (!device) return UNKNOWN_TOKEN;
      const sent = parse(seenTurn, body);
      return sent instanceof Refusal ? sent : dispatcher.seen(room, device.playerIds, sent.turnId);
    }),
  );
}

/** Taking, granting and giving up seats and the host's role. */

import { conflict, forbidden, Refusal } from '../common/refusal.ts';
import { findPlayer, NO_SUCH_PLAYER, NO_SUCH_SIDE } from '../game/engine/lookup.ts';
import { HOST, isInsider, NOT_HOST } from '../game/engine/rights.ts';
import type { SeatAnswer } from '../protocol/messages.ts';
import type { SeatWish } from '../protocol/requests.ts';
import { UNKNOWN_TOKEN } from './refusals.ts';
import { OVERTAKEN, type Room } from './room.ts';
import {
  type Device,
  describeWish,
  findDevice,
  isGuarded,
  mayApprove,
  newDevice,
  type Seats,
  whoHolds,
  withDevice,
  withDevices,
} from './seats.ts';
import { hash, newHandle, newSecret } from './secrets.ts';

const MAX_DEVICES = 256;
const MAX_REQUESTS = 32;
const NO_SUCH_REQUEST = new Refusal(
  'missing',
  'noSuchRequest',
  'That request has been answered or withdrawn.',
);

/** Whoever is calling, known to the game or not. */
export interface Visitor {
  token: string | null;
  label: string;
}

/** The visitor's device with its token, or a new one of each. */
function enrol(seats: Seats, { token, label }: Visitor): { device: Device; token: string } {
  const known = token === null ? undefined : findDevice(seats, hash(token));
  if (known && token !== null) return { device: known, token };
  const fresh = newSecret();
  return { device: newDevice(fresh, label), token: fresh };
}

function needsApproval(room: Room, device: Device, wish: SeatWish, sideId: string): boolean {
  const { game, seats } = room;
  if (device.host) return false;
  if (isGuarded(game, sideId) && !isInsider(whoHolds(game, device), sideId)) return true;
  if ('sideId' in wish) return game.access.hostOnly;
  return seats.devices.some((other) => other.id !== device.id && other.playerIds.includes(wish.playerId));
}

/** Makes the function that seats a device. It remembers a player that it added, so that a retry adds no second one. */
function granter(
  room: Room,
): <T>(device: Device, wish: SeatWish, answer: T) => Promise<T | Refusal | typeof OVERTAKEN> {
  let addedId: string | undefined;
  return async (device, wish, answer) => {
    if ('sideId' in wish && addedId === undefined) {
      const action = await room.act({ type: 'addPlayer', ...wish }, HOST, {
        by: { id: 'newcomer', name: wish.name },
      });
      if (action === OVERTAKEN || action instanceof Refusal) return action;
      addedId = action.events.find((event) => event.type === 'playerAdded')?.playerId;
    }
    const playerId = 'playerId' in wish ? wish.playerId : addedId;
    const place = playerId === undefined ? undefined : findPlayer(room.game.battle, playerId);
    if (!place) return NO_SUCH_PLAYER;
    const teammates = place.side.players.map(({ id }) => id).filter((id) => id !== place.player.id);
    const kept = device.playerIds.filter((id) =>
      device.host ? id !== place.player.id : teammates.includes(id),
    );
    const seated = { ...device, playerIds: [...kept, place.player.id], request: null };
    return room.saveSeats(withDevice(room.seats, seated), answer);
  };
}

/** Requests cost nothing to make, so the oldest give way. */
function withRequest(seats: Seats, device: Device): Seats {
  const asking = seats.devices.filter(({ request }) => request);
  const oldest = asking.length >= MAX_REQUESTS ? asking[0] : undefined;
  return withDevice(oldest ? withDevice(seats, { ...oldest, request: null }) : seats, device);
}

/** Whether what a device asked for is still waiting or still its own. */
function stillStands({ request, playerIds }: Device, wish: SeatWish): boolean {
  return request !== null || ('playerId' in wish ? playerIds.includes(wish.playerId) : playerIds.length > 0);
}

/** The first answer again. Only a token's hash is kept, so a device that never got its token is given another. */
function answerAgain(room: Room, device: Device, visitor: Visitor): Promise<SeatAnswer | typeof OVERTAKEN> {
  const token =
    visitor.token !== null && hash(visitor.token) === device.tokenHash ? visitor.token : newSecret();
  const seats = withDevice(room.seats, { ...device, tokenHash: hash(token) });
  return room.saveSeats(seats, { token, ...(device.request && { requestId: device.request.id }) });
}

export function takeSeat(
  room: Room,
  visitor: Visitor,
  wish: SeatWish,
  retryKey?: string,
): Promise<SeatAnswer | Refusal> {
  const grant = granter(room);
  const askedHash = retryKey && hash(JSON.stringify([retryKey, wish]));
  return room.transact<SeatAnswer>(async () => {
    const { game, seats } = room;
    const earlier = askedHash && seats.devices.find((other) => other.askedHash === askedHash);
    if (earlier && stillStands(earlier, wish)) return answerAgain(room, earlier, visitor);
    const { device: enrolled, token } = enrol(seats, visitor);
    const device = { ...enrolled, askedHash };
    const who = whoHolds(game, device);
    const target = describeWish(game, wish);
    if (!target) return 'sideId' in wish ? NO_SUCH_SIDE : NO_SUCH_PLAYER;
    if ('playerId' in wish && device.playerIds.includes(wish.playerId)) return { token };
    if (!isInsider(who, target.sideId)) {
      if (who.sideIds.length > 0)
        return conflict('otherSide', 'A phone holds seats on one side only. Leave yours first.');
      if (game.access.closed)
        return forbidden('The host has closed the table to newcomers. You can still watch.');
      if (seats.devices.length >= MAX_DEVICES)
        return conflict('limit', 'Too many devices are signed in to this game.');
    }
    if (!needsApproval(room, device, wish, target.sideId)) return grant(device, wish, { token });
    const request = { id: newHandle(), wish };
    return room.saveSeats(withRequest(seats, { ...device, request }), { token, requestId: request.id });
  });
}

/** Approves or declines. Whoever asked may decline too, to withdraw. */
export function answerRequest(
  room: Room,
  tokenHash: string | null,
  requestId: string,
  approved: boolean,
): Promise<null | Refusal> {
  const grant = granter(room);
  return room.transact(async () => {
    const caller = findDevice(room.seats, tokenHash);
    if (!caller) return UNKNOWN_TOKEN;
    const asking = room.seats.devices.find(({ request }) => request?.id === requestId);
    if (!asking?.request) return NO_SUCH_REQUEST;
    const { wish } = asking.request;
    const entitled =
      mayApprove(room.game, whoHolds(room.game, caller), wish) || (!approved && caller === asking);
    if (!entitled) return forbidden('That request is for someone else to answer.');
    return approved
      ? grant(asking, wish, null)
      : room.saveSeats(withDevice(room.seats, { ...asking, request: null }), null);
  });
}

/** Runs a change of seats for a signed-in caller. */
function reseat(
  room: Room,
  tokenHash: string | null,
  change: (seats: Seats, caller: Device) => Seats | Refusal,
): Promise<null | Refusal> {
  return room.transact(async () => {
    const caller = findDevice(room.seats, tokenHash);
    const seats = caller ? change(room.seats, caller) : UNKNOWN_TOKEN;
    return seats instanceof Refusal ? seats : room.saveSeats(seats, null);
  });
}

export function leaveSeat(room: Room, tokenHash: string | null, playerId: string): Promise<null | Refusal> {
  return reseat(room, tokenHash, (seats, caller) =>
    withDevice(seats, { ...caller, playerIds: caller.playerIds.filter((id) => id !== playerId) }),
  );
}

export function setShowAll(room: Room, tokenHash: string | null, showAll: boolean): Promise<null | Refusal> {
  return reseat(room, tokenHash, (seats, caller) =>
    caller.host ? withDevice(seats, { ...caller, showAll }) : NOT_HOST,
  );
}

export function signOut(room: Room, tokenHash: string | null, deviceId: string): Promise<null | Refusal> {
  return reseat(room, tokenHash, (seats, caller) => {
    if (!caller.host) return NOT_HOST;
    if (deviceId === caller.id) return conflict('ownDevice', 'Move the host role to another device first.');
    return { ...seats, devices: seats.devices.filter(({ id }) => id !== deviceId) };
  });
}

export function freeAllSeats(room: Room, tokenHash: string | null): Promise<null | Refusal> {
  return reseat(room, tokenHash, (seats, caller) => {
    if (!caller.host) return NOT_HOST;
    const addresses = seats.addresses?.filter(({ playerId }) => playerId === null);
    return { ...seats, addresses, devices: [{ ...caller, playerIds: [], request: null }] };
  });
}

/** Makes a new host key, which replaces the old one. */
export async function renewHostKey(
  room: Room,
  tokenHash: string | null,
): Promise<{ hostKey: string } | Refusal> {
  const hostKey = newSecret();
  const refusal = await reseat(room, tokenHash, (seats, caller) =>
    caller.host ? { ...seats, hostKeyHash: hash(hostKey) } : NOT_HOST,
  );
  return refusal ?? { hostKey };
}

/** Moves the host role to the visitor. The earlier host keeps any seats. */
export function claimHost(
  room: Room,
  visitor: Visitor,
  hostKey: string,
): Promise<{ token: string } | Refusal> {
  return room.transact(async () => {
    if (hash(hostKey) !== room.seats.hostKeyHash)
      return forbidden('That host link is not valid, or has been replaced.');
    const { device, token } = enrol(room.seats, visitor);
    const others = room.seats.devices.map((other) => ({ ...other, host: false, showAll: false }));
    return room.saveSeats(withDevice(withDevices(room.seats, others), { ...device, host: true }), { token });
  });
}

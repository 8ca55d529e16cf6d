/** Taking, granting and giving up seats and the host's role. */

import { conflict, forbidden, Refusal } from '../common/refusal.ts';
import { findPlayer, NO_SUCH_PLAYER, NO_SUCH_SIDE } from '../game/engine/lookup.ts';
import { HOST, isInsider } from '../game/engine/rights.ts';
import type { SeatAnswer } from '../protocol/messages.ts';
import type { Done } from '../protocol/operations.ts';
import type { SeatWish } from '../protocol/requests.ts';
import type { Call, Caller, Handlers } from './call.ts';
import { OVERTAKEN, type Room } from './room.ts';
import {
  type Device,
  describeWish,
  findDevice,
  isGuarded,
  mayApprove,
  newDevice,
  type Seats,
  seatingFor,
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

/** The caller's device with its token, or a new one of each. */
function enrol(seats: Seats, { token, tokenHash, label }: Caller): { device: Device; token: string } {
  const known = findDevice(seats, tokenHash);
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

/** Anyone can make a request, so at the limit the oldest is dropped instead of refusing the newest. */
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
function answerAgain(room: Room, device: Device, caller: Caller): Promise<SeatAnswer | typeof OVERTAKEN> {
  const token = caller.token !== null && caller.tokenHash === device.tokenHash ? caller.token : newSecret();
  const seats = withDevice(room.seats, { ...device, tokenHash: hash(token) });
  return room.saveSeats(seats, { token, ...(device.request && { requestId: device.request.id }) });
}

function takeSeat(
  room: Room,
  caller: Caller,
  wish: SeatWish,
  retryKey?: string,
): Promise<SeatAnswer | Refusal> {
  const grant = granter(room);
  const askedHash = retryKey && hash(JSON.stringify([retryKey, wish]));
  return room.transact<SeatAnswer>(async () => {
    const { game, seats } = room;
    const earlier = askedHash && seats.devices.find((other) => other.askedHash === askedHash);
    if (earlier && stillStands(earlier, wish)) return answerAgain(room, earlier, caller);
    const { device: enrolled, token } = enrol(seats, caller);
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

/** Whoever asked may decline too, to withdraw. */
function answerRequest(call: Call, requestId: string, approved: boolean): Promise<Done | Refusal> {
  const { room } = call;
  const grant = granter(room);
  return call.transact((device) => {
    const asking = room.seats.devices.find(({ request }) => request?.id === requestId);
    if (!asking?.request) return NO_SUCH_REQUEST;
    const { wish } = asking.request;
    const entitled =
      mayApprove(room.game, whoHolds(room.game, device), wish) || (!approved && device === asking);
    if (!entitled) return forbidden('That request is for someone else to answer.');
    return approved
      ? grant(asking, wish, {})
      : room.saveSeats(withDevice(room.seats, { ...asking, request: null }), {});
  });
}

function changeSeats(
  call: Call,
  change: (seats: Seats, device: Device) => Seats | Refusal,
): Promise<Done | Refusal> {
  return call.transact((device) => {
    const seats = change(call.room.seats, device);
    return seats instanceof Refusal ? seats : call.room.saveSeats(seats, {});
  });
}

export const seatHandlers = {
  readSeats: ({ room, device }) => seatingFor(room.game, room.seats, device),

  takeSeat: ({ room, caller }, { retryKey, ...wish }) => takeSeat(room, caller, wish, retryKey),

  approveRequest: (call, requestId) => answerRequest(call, requestId, true),

  declineRequest: (call, requestId) => answerRequest(call, requestId, false),

  leaveSeat: (call, playerId) =>
    changeSeats(call, (seats, device) =>
      withDevice(seats, { ...device, playerIds: device.playerIds.filter((id) => id !== playerId) }),
    ),

  freeAllSeats: (call) =>
    changeSeats(call, (seats, device) => {
      const addresses = seats.addresses?.filter(({ playerId }) => playerId === null);
      return { ...seats, addresses, devices: [{ ...device, playerIds: [], request: null }] };
    }),

  signOut: (call, deviceId) =>
    changeSeats(call, (seats, device) =>
      deviceId === device.id
        ? conflict('ownDevice', 'Move the host role to another device first.')
        : { ...seats, devices: seats.devices.filter(({ id }) => id !== deviceId) },
    ),

  setDevice: (call, { showAll }) =>
    changeSeats(call, (seats, device) => withDevice(seats, { ...device, showAll })),

  /** The earlier host keeps any seats. */
  claimHost: ({ room, caller }, { hostKey }) =>
    room.transact(async () => {
      if (hash(hostKey) !== room.seats.hostKeyHash)
        return forbidden('That host link is not valid, or has been replaced.');
      const { device, token } = enrol(room.seats, caller);
      const others = room.seats.devices.map((other) => ({ ...other, host: false, showAll: false }));
      return room.saveSeats(withDevice(withDevices(room.seats, others), { ...device, host: true }), {
        token,
      });
    }),

  renewHostKey(call) {
    const hostKey = newSecret();
    return call.transact(() =>
      call.room.saveSeats({ ...call.room.seats, hostKeyHash: hash(hostKey) }, { hostKey }),
    );
  },
} satisfies Partial<Handlers>;

/** Which device holds which seat. It is stored beside the log, so Undo never touches it. */

import { findPlayer, findSide } from '../game/engine/lookup.ts';
import { isInsider, mayEdit, mayPlay, WATCHER, type Who, whoIs } from '../game/engine/rights.ts';
import type { Game } from '../game/game.ts';
import { hidesSomething, mayHideAgain } from '../game/roster/secrets.ts';
import type { CatalogLabel } from '../protocol/catalog.ts';
import type { DeviceView, Seating, SeatRequestView } from '../protocol/messages.ts';
import type { SeatWish } from '../protocol/requests.ts';
import { type Address, alertViews } from './addresses.ts';
import { hash, newHandle } from './secrets.ts';

export interface SeatRequest {
  id: string;
  wish: SeatWish;
}

export interface Device {
  id: string;
  tokenHash: string;
  /** What kind of device it is, to tell them apart by. */
  label: string;
  host: boolean;
  showAll: boolean;
  playerIds: string[];
  request: SeatRequest | null;
  /** The hash of its latest request for a seat, to recognise that request if it is sent again after a lost answer. */
  askedHash?: string;
}

export interface Seats {
  hostKeyHash: string;
  devices: Device[];
  /** Where alerts go. Absent until someone asks for them. */
  addresses?: Address[];
  /** What the host lends to the other phones. */
  catalog?: CatalogLabel;
}

export function newDevice(token: string, label: string): Device {
  return {
    id: newHandle(),
    tokenHash: hash(token),
    label,
    host: false,
    showAll: false,
    playerIds: [],
    request: null,
  };
}

export function findDevice(seats: Seats, tokenHash: string | null): Device | undefined {
  return seats.devices.find((device) => device.tokenHash === tokenHash);
}

/** The seats with these devices. One that holds nothing and asks for nothing is signed out. */
export function withDevices(seats: Seats, devices: readonly Device[]): Seats {
  return {
    ...seats,
    devices: devices.filter(({ host, playerIds, request }) => host || playerIds.length > 0 || request),
  };
}

export function withDevice(seats: Seats, device: Device): Seats {
  const index = seats.devices.findIndex(({ id }) => id === device.id);
  return withDevices(seats, index < 0 ? [...seats.devices, device] : seats.devices.with(index, device));
}

/** `before`, less the seats and rights that `after` has taken away. */
export function stillHeld(before: Seats, after: Seats): Seats {
  const devices = before.devices.flatMap((device) => {
    const later = findDevice(after, device.tokenHash);
    if (!later) return [];
    const playerIds = device.playerIds.filter((id) => later.playerIds.includes(id));
    return { ...device, playerIds, host: device.host && later.host };
  });
  return { ...before, devices };
}

export function whoHolds(game: Game, device: Device | undefined): Who {
  return whoIs(device ?? WATCHER, game.battle, game.access);
}

/** The name and side that a wish is for; undefined when the game has no such player or side. */
export function describeWish(game: Game, wish: SeatWish): { name: string; sideId: string } | undefined {
  if ('sideId' in wish) return findSide(game.battle, wish.sideId) && { name: wish.name, sideId: wish.sideId };
  const place = findPlayer(game.battle, wish.playerId);
  return place && { name: place.player.name, sideId: place.side.id };
}

/** One change of seats asks this for every request and every device, and the answer may go over most of the game. */
const guardedIds = new WeakMap<Game, string[]>();

export function isGuarded(game: Game, sideId: string): boolean {
  const ids =
    guardedIds.get(game) ??
    game.battle.sides
      .filter((side) => hidesSomething(side) || mayHideAgain(game, side.id))
      .map(({ id }) => id);
  guardedIds.set(game, ids);
  return ids.includes(sideId);
}

export function mayApprove(game: Game, who: Who, wish: SeatWish): boolean {
  const sideId = describeWish(game, wish)?.sideId;
  if (sideId === undefined || (isGuarded(game, sideId) && !isInsider(who, sideId))) return false;
  return 'sideId' in wish ? mayEdit(who) : mayPlay(who);
}

function requestView(game: Game, { request, label }: Device): SeatRequestView | null {
  const target = request && describeWish(game, request.wish);
  if (!request || !target) return null;
  return {
    id: request.id,
    ...target,
    playerId: 'playerId' in request.wish ? request.wish.playerId : null,
    device: label,
  };
}

function deviceView({ id, label, host, playerIds }: Device): DeviceView {
  return { id, label, host, playerIds };
}

export function seatingFor(game: Game, seats: Seats, device: Device | undefined): Seating {
  const who = whoHolds(game, device);
  const alerts = device ? alertViews(seats, device) : [];
  return {
    you: device
      ? { ...deviceView(device), showAll: device.showAll, request: requestView(game, device) }
      : null,
    takenIds: [...new Set(seats.devices.flatMap(({ playerIds }) => playerIds))],
    requests: seats.devices
      .filter(({ request }) => request && mayApprove(game, who, request.wish))
      .flatMap((asking) => requestView(game, asking) ?? []),
    devices: who.host
      ? seats.devices.filter((other) => other.host || other.playerIds.length > 0).map(deviceView)
      : [],
    ...(alerts.length > 0 && { alerts }),
    ...(seats.catalog && mayPlay(who) && { catalog: seats.catalog }),
  };
}

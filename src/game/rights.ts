/** Who may do what. The server refuses by these functions, and the screens hide buttons by them. */
import type { Phase } from './battle.ts';
import { findPlayer } from './lookup.ts';
import { forbidden, type Refusal } from './refusal.ts';

/** Settings that guard the table. Undo leaves them alone. */
export interface Access {
  hostOnly: boolean;
  closed: boolean;
}

/** A device, as far as the game cares: its role and the seats that it holds. */
export interface Actor {
  host: boolean;
  playerIds: readonly string[];
}

export const WATCHER: Actor = { host: false, playerIds: [] };
export const HOST: Actor = { host: true, playerIds: [] };

/** An actor at a particular table. Seats of players who have left do not count. */
export interface Who extends Actor {
  sideIds: readonly string[];
  hostOnly: boolean;
}

export const HOST_ID = 'host';

interface Seated {
  sides: readonly { id: string; players: readonly { id: string }[] }[];
}

export function whoIs(actor: Actor, roster: Seated, access: Access): Who {
  const places = actor.playerIds.flatMap((playerId) => findPlayer(roster, playerId) ?? []);
  return {
    host: actor.host,
    playerIds: places.map(({ player }) => player.id),
    sideIds: [...new Set(places.map(({ side }) => side.id))],
    hostOnly: access.hostOnly,
  };
}

export function mayPlay(who: Who): boolean {
  return who.host || who.playerIds.length > 0;
}

export function mayEdit(who: Who): boolean {
  return who.host || (mayPlay(who) && !who.hostOnly);
}

/** Whether the side's secrets are this actor's to know and to give away. */
export function isInsider(who: Who, sideId: string): boolean {
  return who.host || who.sideIds.includes(sideId);
}

export function mayActFor(who: Who, sideId: string): boolean {
  return mayEdit(who) || isInsider(who, sideId);
}

/** Counting one's own losses in the End Phase is play, not an edit. */
export function maySetLances(who: Who, sideId: string, phase: Phase): boolean {
  return phase === 'end' ? mayActFor(who, sideId) : mayEdit(who);
}

/** Whether an action whose author is `byId` is this actor's own. */
export function isOwnAction(who: Who, byId: string): boolean {
  return byId === HOST_ID ? who.host : who.playerIds.includes(byId);
}

export function mayUndo(who: Who, byId: string): boolean {
  return mayEdit(who) || isOwnAction(who, byId);
}

export const NOT_SEATED: Refusal = forbidden('Take a seat first: watchers cannot change the game.');
export const NOT_HOST: Refusal = forbidden('Only the host can do that.');
export const NOT_EDITOR: Refusal = forbidden('At this table only the host edits the game.');
export const NOT_YOUR_SIDE: Refusal = forbidden('At this table players act only for their own side.');
export const NOT_INSIDER: Refusal = forbidden('Only that side or the host can do that.');

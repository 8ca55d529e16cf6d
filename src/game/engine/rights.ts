/** Who may do what. Each command declares one of these rights: `decide` refuses by it, and the screens hide buttons by it. */

import { forbidden, type Refusal } from '../../common/refusal.ts';
import { findPlayer } from './lookup.ts';
import type { Phase } from './phases.ts';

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

/** Whether an action whose author is `byId` is this actor's own. */
export function isOwnAction(who: Who, byId: string): boolean {
  return byId === HOST_ID ? who.host : who.playerIds.includes(byId);
}

export const NOT_SEATED: Refusal = forbidden('Take a seat first: watchers cannot change the game.');
export const NOT_HOST: Refusal = forbidden('Only the host can do that.');
export const NOT_EDITOR: Refusal = forbidden('At this table only the host edits the game.');
export const NOT_YOUR_SIDE: Refusal = forbidden('At this table players act only for their own side.');
export const NOT_INSIDER: Refusal = forbidden('Only that side or the host can do that.');

const NOT_YOUR_ACTION = forbidden('At this table players undo only their own actions.');

/** What a command is about, as far as rights care. */
export interface About {
  sideId?: string;
  playerId?: string;
  /** The author of an action that is to be undone or redone. */
  byId?: string;
  phase?: Phase;
}

interface RightRule {
  /** For a seated player or the host. What `about` leaves out is not held against them. */
  allows(who: Who, about: About): boolean;
  refusal: Refusal;
}

const RIGHTS = {
  player: { allows: () => true, refusal: NOT_SEATED },
  editor: { allows: mayEdit, refusal: NOT_EDITOR },
  host: { allows: (who) => who.host, refusal: NOT_HOST },
  side: {
    allows: (who, { sideId }) => sideId === undefined || mayActFor(who, sideId),
    refusal: NOT_YOUR_SIDE,
  },
  insider: {
    allows: (who, { sideId }) => sideId === undefined || isInsider(who, sideId),
    refusal: NOT_INSIDER,
  },
  editorOrSelf: {
    allows: (who, { playerId }) => playerId === undefined || mayEdit(who) || who.playerIds.includes(playerId),
    refusal: NOT_EDITOR,
  },
  /** Counting one's own losses in the End Phase is play, not an edit. */
  editorOrSideInEndPhase: {
    allows: (who, { sideId, phase }) =>
      sideId === undefined || (phase === 'end' ? mayActFor(who, sideId) : mayEdit(who)),
    refusal: NOT_EDITOR,
  },
  author: {
    allows: (who, { byId }) => byId === undefined || mayEdit(who) || isOwnAction(who, byId),
    refusal: NOT_YOUR_ACTION,
  },
} satisfies Record<string, RightRule>;

export type Right = keyof typeof RIGHTS;

/** Why this actor does not have the right, if they do not. */
export function refuseWithout(right: Right, who: Who, about: About = {}): Refusal | undefined {
  if (!mayPlay(who)) return NOT_SEATED;
  const { allows, refusal }: RightRule = RIGHTS[right];
  return allows(who, about) ? undefined : refusal;
}

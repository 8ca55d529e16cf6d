/** Finders that work on a battle and on a view of one alike. */
import type { Refusal } from '../../common/refusal.ts';
import { conflict } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';

interface HasId {
  id: string;
}

interface Roster<S> {
  sides: readonly S[];
}

/** A player together with their side. */
export interface Place<S extends { players: readonly HasId[] }> {
  side: S;
  player: S['players'][number];
}

export function findSide<S extends HasId>(roster: Roster<S>, sideId: string): S | undefined {
  return roster.sides.find((side) => side.id === sideId);
}

export function findPlayer<S extends { players: readonly HasId[] }>(
  roster: Roster<S>,
  playerId: string,
): Place<S> | undefined {
  for (const side of roster.sides) {
    const player = side.players.find((candidate) => candidate.id === playerId);
    if (player) return { side, player };
  }
  return undefined;
}

/** Who finishes what a player began for a side: that player, or the side's first once they have left it. */
export function playerOrStandIn<P extends HasId>(
  { players }: { players: readonly P[] },
  playerId: string,
): P | undefined {
  return players.find(({ id }) => id === playerId) ?? players[0];
}

export function allPlayers<S extends { players: readonly HasId[] }>(
  roster: Roster<S>,
): S['players'][number][] {
  return roster.sides.flatMap((side) => side.players);
}

/** For ids that the game itself wrote down, where a miss is a bug or a damaged log. */
export function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The game refers to ${what} that does not exist.`);
  return value;
}

export function sideOf<S extends HasId>(roster: Roster<S>, sideId: string): S {
  return must(findSide(roster, sideId), 'a side');
}

export function sideNames(roster: Roster<HasId & { name: string }>, sideIds: readonly string[]): string[] {
  return sideIds.map((sideId) => sideOf(roster, sideId).name);
}

export function placeOf<S extends { players: readonly HasId[] }>(
  roster: Roster<S>,
  playerId: string,
): Place<S> {
  return must(findPlayer(roster, playerId), 'a player');
}

export function lancesOf(side: { players: readonly { lances: number }[] }): number {
  return side.players.reduce((total, player) => total + player.lances, 0);
}

export function unmovedOf(side: { players: readonly { unmoved: number }[] }): number {
  return side.players.reduce((total, player) => total + player.unmoved, 0);
}

export const NO_SUCH_PLAYER: Refusal = conflict('noSuchPlayer', 'That player is not in the game.');

export const NO_SUCH_SIDE: Refusal = conflict('noSuchSide', 'That side is not in the game.');

/** A count of what this game moves by: lances or single units. */
export function lanceCount(game: { settings: { moveBy: string } }, amount: number): string {
  return count(amount, game.settings.moveBy);
}

export function areDistinct(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

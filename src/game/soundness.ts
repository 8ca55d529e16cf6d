import type { Battle } from './battle.ts';
import { LIMITS } from './limits.ts';
import { allPlayers, findPlayer, findSide } from './lookup.ts';
import { stillToRoll } from './turns/initiative.ts';
import { readyLances } from './turns/turn.ts';
import { piecesOf } from './units/pieces.ts';

function distinct(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

/** What is wrong with a battle that no run of commands could have made. Imports are held to this. */
export function flawIn(battle: Battle): string | undefined {
  const { sides, turns, order, steps, phase } = battle;
  const players = allPlayers(battle);
  const isSide = (sideId: string): boolean => findSide(battle, sideId) !== undefined;
  if (sides.length < LIMITS.minSides || sides.length > LIMITS.sides)
    return 'the number of sides is out of range';
  if (players.length > LIMITS.players) return 'there are too many players';
  if (!distinct([...sides, ...players, ...turns].map(({ id }) => id))) return 'an id is used twice';
  if (order.length !== sides.length || !distinct(order) || !order.every(isSide))
    return 'the order of sides is broken';
  if (!steps.every(({ sideId }) => isSide(sideId))) return 'a step belongs to no side';

  for (const { name, lances, unmoved, late } of players) {
    const ordered = 0 <= late && late <= unmoved && unmoved <= lances && lances <= LIMITS.lancesPerPlayer;
    if (!ordered) return `${name}'s lance counts are impossible`;
  }
  const lancesOfCards = players.flatMap(({ force }) => force);
  const held = lancesOfCards.flatMap(({ unitIds }) => unitIds);
  const unitCount = Object.keys(battle.units).length;
  if (unitCount > LIMITS.units) return 'there are too many units';
  if (held.length !== unitCount || !distinct(held) || !held.every((id) => Object.hasOwn(battle.units, id)))
    return 'a unit is not in exactly one lance';
  if (
    !distinct(lancesOfCards.map(({ id }) => id)) ||
    lancesOfCards.some(({ unitIds }) => unitIds.length === 0)
  )
    return 'a lance is broken';
  if (players.some((player) => piecesOf(battle, player).length > player.lances))
    return 'a count is less than its cards';
  const { pieces, clouds } = battle.field;
  if ([pieces, clouds].some((items) => Object.keys(items).length > LIMITS.pieces))
    return 'the field is overfull';
  if (Object.values(pieces).some(({ terrain, fire }) => terrain === null && fire))
    return 'a fire has nothing to burn';
  for (const { playerId, lances } of turns) {
    if (!findPlayer(battle, playerId) || lances > readyLances(battle, playerId))
      return 'a turn cannot be played';
  }
  if (!distinct(turns.map(({ playerId }) => playerId))) return 'a player has two turns';
  if (turns.length > 0 !== (phase === 'movement' || phase === 'combat'))
    return 'the turns do not fit the phase';
  if (phase === 'initiative' && stillToRoll(battle).length === 0) return 'Initiative waits for nobody';
  return undefined;
}

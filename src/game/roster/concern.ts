/** Sides and players, and the edits to them that are allowed at any moment. */

import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { allPlayers } from '../engine/lookup.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { rosterEvents } from './events.ts';
import { lanceCommands } from './lanceCommands.ts';
import { playerCommands } from './playerCommands.ts';
import { sideCommands } from './sideCommands.ts';
import type { RosterState } from './state.ts';
import { rosterView } from './view.ts';

const initial: RosterState = { sides: [], removedSides: [] };

function flawIn(battle: Battle): string | undefined {
  const { sides } = battle;
  const players = allPlayers(battle);
  if (sides.length < STORED_LIMITS.minSides || sides.length > STORED_LIMITS.sides)
    return 'the number of sides is out of range';
  if (players.length > STORED_LIMITS.players) return 'there are too many players';
  for (const { name, lances, unmoved, late } of players) {
    const ordered =
      0 <= late && late <= unmoved && unmoved <= lances && lances <= STORED_LIMITS.lancesPerPlayer;
    if (!ordered) return `${name}'s lance counts are impossible`;
  }
  return undefined;
}

export const roster = {
  initial,
  commands: { ...playerCommands, ...lanceCommands, ...sideCommands },
  events: rosterEvents,
  view: rosterView,
  flawIn,
} satisfies Concern;

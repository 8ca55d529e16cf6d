/** Unit cards: whose they are, how they moved, and what is marked on them. */

import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { allPlayers, areDistinct } from '../engine/lookup.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { excuseImmobile, excusePassengers, settlePassengers } from './counts.ts';
import { settleUnits } from './endPhase.ts';
import { clearRound, unitEvents } from './events.ts';
import { forceCommands } from './forceCommands.ts';
import { moversOf } from './movers.ts';
import { transportCommands } from './transportCommands.ts';
import type { Unit } from './unit.ts';
import { unitCommands } from './unitCommands.ts';
import { unitsView } from './view.ts';

export interface UnitsState {
  /** By id. */
  units: Record<string, Unit>;
  /** By unit, the tags that have left the table for a reserve. They are kept for it, whatever becomes of it there. */
  withdrawnTags: Record<string, string>;
}

const initial: UnitsState = { units: {}, withdrawnTags: {} };

function flawIn(battle: Battle): string | undefined {
  const players = allPlayers(battle);
  const lances = players.flatMap(({ force }) => force);
  const held = lances.flatMap(({ unitIds }) => unitIds);
  const unitCount = Object.keys(battle.units).length;
  if (unitCount > STORED_LIMITS.units) return 'there are too many units';
  if (held.length !== unitCount || !areDistinct(held) || !held.every((id) => Object.hasOwn(battle.units, id)))
    return 'a unit is not in exactly one lance';
  if (!areDistinct(lances.map(({ id }) => id)) || lances.some(({ unitIds }) => unitIds.length === 0))
    return 'a lance is broken';
  if (players.some((player) => moversOf(battle, player).length > player.lances))
    return 'a count is less than its cards';
  return undefined;
}

export const units = {
  initial,
  commands: { ...forceCommands, ...unitCommands, ...transportCommands },
  events: unitEvents,
  after: { roundBegan: clearRound },
  view: unitsView,
  flawIn,
  onSettle: settlePassengers,
  onDeploymentBegin: excusePassengers,
  onRoundBegin: excuseImmobile,
  onEndPhase: settleUnits,
} satisfies Concern;

/** What a card leaves to its player in the End Phase. Screens use all of this on a view. */

import { abilitiesOf } from '../../rules/abilities/abilities.ts';
import { factsOf } from '../../rules/unit/facts.ts';
import { engineRollDue, mayRunHot, shutdownHeat } from '../../rules/unit/heat.ts';
import { hasStealthSwitch } from '../../rules/unit/jamming.ts';
import type { Cards } from '../units/aboard.ts';
import { asInCombat, combatantOf, statusNow } from '../units/status.ts';
import { NO_COMBAT, type Unit } from '../units/unit.ts';

export interface EngineRollsState {
  /** By unit, this round's 2D6 for a damaged combustion engine. */
  engineRolls: Record<string, number>;
}

/** It fired on a combustion engine that was damaged already, and has not rolled for it yet (p. 77). */
export function owesEngineRoll(table: Cards & EngineRollsState, unit: Unit): boolean {
  const { rules } = table.settings;
  if (!unit.combat?.fired || table.engineRolls[unit.id] || statusNow(unit, rules).destroyed) return false;
  return engineRollDue(factsOf(combatantOf(asInCombat(unit)), rules), unit.combat ?? NO_COMBAT);
}

/** It may choose to gain 1 heat, or has chosen to and may think again. */
export function choosesHeat({ settings }: Cards, unit: Unit): boolean {
  if (!mayRunHot(unit.card)) return false;
  const { destroyed, heat } = statusNow(unit, settings.rules);
  return !destroyed && (unit.runsHot === true || heat < shutdownHeat(unit));
}

/** Its STL jams its own network or probe, so there is a reason to switch it off (p. 79). */
export function choosesStealth({ settings }: Cards, unit: Unit): boolean {
  const abilities = abilitiesOf(unit.card.specials);
  const isJammed = abilities.find('network') ?? abilities.has('probe');
  return hasStealthSwitch(unit.card) && Boolean(isJammed) && !statusNow(unit, settings.rules).destroyed;
}

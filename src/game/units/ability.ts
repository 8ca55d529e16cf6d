import type { RuleSwitches } from '../../rules/switches.ts';
import { MOVEMENT } from '../../rules/unit/moveModes.ts';
import { statusOf } from '../../rules/unit/status.ts';
import type { View } from '../view.ts';
import { markedOf, statusNow } from './status.ts';
import { type Lance, onTable, type Unit, unitsIn } from './unit.ts';

/** Those on the table that are not destroyed. */
export function standing(view: View, lances: readonly Lance[]): Unit[] {
  return unitsIn(view, onTable(lances)).filter((unit) => !statusNow(unit, view.settings.rules).destroyed);
}

/** It can make no attack at all in this round. */
export function cannotAttack(view: View, unit: Unit): boolean {
  const { shutDown, stunned } = statusNow(unit, view.settings.rules);
  return shutDown || stunned || MOVEMENT.rows[unit.move?.mode ?? 'ground'].ownAttacks === null;
}

/** This round's damage destroys it, once it takes effect. */
export function isDoomed(unit: Unit, rules: RuleSwitches): boolean {
  return (
    unit.pending !== undefined && statusOf({ card: unit.card, condition: markedOf(unit) }, rules).destroyed
  );
}

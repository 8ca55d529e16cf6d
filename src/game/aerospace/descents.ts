/** Who has to keep control in this End Phase. Screens use this on a view. */

import { isFalling } from '../../rules/aerospace/control.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { factsOf, staysInSpace } from '../../rules/unit/facts.ts';
import { changesOf } from '../units/changes.ts';
import { isFlying } from '../units/flight.ts';
import { asInCombat, combatantOf, statusNow } from '../units/status.ts';
import { type Forces, type Lance, onTable, type Unit, unitsIn } from '../units/unit.ts';

interface Table extends Forces<{ players: readonly { id: string; force: readonly Lance[] }[] }> {
  phase: string;
  settings: { rules: RuleSwitches };
}

export interface DescentOwed {
  playerId: string;
  unit: Unit;
  /** One that is `falling` was shut down or had no Thrust in this round, and so drops without a roll. */
  cause: 'endPhase' | 'falling';
}

/** A figure that was corrected by hand is not damage. */
function tookDamage(unit: Unit): boolean {
  return changesOf(unit).some(
    (change) => (change.key === 'armor' || change.key === 'structure') && change.to < change.from,
  );
}

export function descentsOwed(table: Table): DescentOwed[] {
  if (table.phase !== 'end') return [];
  const { rules } = table.settings;
  return table.sides
    .flatMap(({ players }) => players)
    .flatMap(({ id: playerId, force }) =>
      unitsIn(table, onTable(force)).flatMap((unit): DescentOwed | [] => {
        if (!isFlying(unit) || unit.descent || statusNow(unit, rules).destroyed) return [];
        const facts = factsOf(combatantOf(asInCombat(unit)), rules);
        if (staysInSpace(facts)) return [];
        if (isFalling(facts)) return { playerId, unit, cause: 'falling' };
        return tookDamage(unit) ? { playerId, unit, cause: 'endPhase' } : [];
      }),
    );
}

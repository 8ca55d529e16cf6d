/** Who has to withdraw, and where to. Screens use this on a view. */
import { CRIPPLED } from '../../rules/unit/status.ts';
import type { Objective, Plan } from '../scenario/state.ts';
import type { Settings } from '../settings/settings.ts';
import { statusNow } from '../units/status.ts';
import { type Lance, onTable, type Unit, unitsIn } from '../units/unit.ts';

interface Cards {
  settings: Settings;
  units: Readonly<Record<string, Unit>>;
}

export interface Withdrawing {
  unit: Unit;
  /** Damage has immobilised it, so it fights on where it stands or is abandoned. */
  stranded: boolean;
}

/** The players' crippled units, under the option. A passenger goes where its carrier does. */
export function mustWithdraw(table: Cards, players: readonly { force: readonly Lance[] }[]): Withdrawing[] {
  if (!table.settings.forcedWithdrawal) return [];
  return unitsIn(table, onTable(players.flatMap(({ force }) => force))).flatMap((unit) => {
    const { crippled, crippledBy } = statusNow(unit, table.settings.rules);
    return crippled && !unit.aboard ? { unit, stranded: crippledBy.includes(CRIPPLED.rows.immobilised) } : [];
  });
}

/** "the south edge", or "Red's home edge" where no scenario names one. */
export function homeOf(plan: Plan | null | undefined, side: { id: string; name: string }): string {
  const edge = plan?.roles[side.id]?.edge;
  return edge ? `the ${edge} edge` : `${side.name}'s home edge`;
}

/** Those of the objectives that the side scores by leaving the table. A secret one is counted by hand, which tells nobody. */
export function exitsFor(
  objectives: readonly (Objective & { secret?: boolean })[],
  sideId: string,
): Objective[] {
  return objectives.filter(
    (each) => each.terms.kind === 'leave' && !each.secret && (each.sideId ?? sideId) === sideId,
  );
}

/** "the east edge". */
export function edgeOf({ terms: { edge } }: Objective): string {
  return edge ? `the ${edge} edge` : 'an edge';
}

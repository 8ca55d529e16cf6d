/** A lance's formation as it stands in a battle. Screens use all of this on a view. */

import { isAttached } from '../../rules/formations/attachments.ts';
import { type GrantInForce, grantsInForce } from '../../rules/formations/holders.ts';
import {
  type Bonus,
  FORMATIONS,
  type FormationName,
  LEAST_UNITS,
  rerollPool,
} from '../../rules/formations/table.ts';
import { suitsCard } from '../../rules/pilots/limits.ts';
import { type HeldAbilityName, pilotAbility } from '../../rules/pilots/table.ts';
import type { Settings } from '../settings/settings.ts';
import { asInCombat, statusNow } from '../units/status.ts';
import { type Lance, memberIdsOf, type Unit, unitsIn } from '../units/unit.ts';

/** The part of a battle, or of a view, that abilities follow from. */
export interface PilotTable {
  units: Readonly<Record<string, Unit>>;
  settings: Pick<Settings, 'pilotAbilities' | 'formations' | 'rules'>;
}

export interface LanceBonus {
  formation: FormationName;
  bonus: Bonus;
  /** The units that count toward it, this battle's wrecks among them. */
  members: Unit[];
  /** Those that are not destroyed. What an End Phase destroys counts until the round ends, as it does for late attacks. */
  left: Unit[];
  /** Enough units are left for the bonus. */
  holds: boolean;
  grants: GrantInForce[];
  /** Its shared rerolls, if it has any. */
  pool?: { count: number; left: number; mostEach: number };
}

export function usesOf({ pilotUses = [] }: Unit, ...sources: string[]): number {
  return pilotUses.filter(({ of }) => sources.includes(of)).length;
}

export function formationUnits(table: Pick<PilotTable, 'units'>, lance: Lance): Unit[] {
  return unitsIn(table, [{ ...lance, unitIds: memberIdsOf(lance) }]);
}

/** Undefined for a lance without a formation. It does not ask whether the game plays with them. */
export function bonusOf(table: PilotTable, lance: Lance): LanceBonus | undefined {
  const { formation, attachment, choices, copied } = lance;
  if (!formation) return undefined;
  const { bonus } = FORMATIONS.rows[formation];
  const isLeft = (unit: Unit): boolean => !statusNow(asInCombat(unit), table.settings.rules).destroyed;
  const members = formationUnits(table, lance).filter(
    (unit) => !isAttached(unit.card, attachment) && (!unit.cameAsWreck || isLeft(unit)),
  );
  const left = members.filter(isLeft);
  const listed = members.map((unit) => ({ id: unit.id, card: unit.card, destroyed: !left.includes(unit) }));
  const count = rerollPool(formation, members.length);
  const spent = members.reduce((total, unit) => total + usesOf(unit, 'pool'), 0);
  return {
    formation,
    bonus,
    members,
    left,
    holds: left.length >= LEAST_UNITS,
    grants: grantsInForce(bonus, listed, choices, copied),
    ...(bonus.pool && { pool: { count, left: Math.max(0, count - spent), mostEach: bonus.pool.mostEach } }),
  };
}

/** Undefined too when the game plays without formations, or too few of the lance are left. */
export function bonusInForce(table: PilotTable, lance: Lance): LanceBonus | undefined {
  const found = table.settings.formations ? bonusOf(table, lance) : undefined;
  return found?.holds ? found : undefined;
}

export function grantedTo(unit: Unit, found: LanceBonus | undefined): HeldAbilityName[] {
  if (!found?.members.some(({ id }) => id === unit.id)) return [];
  const { commanderGets } = found.bonus;
  return [
    ...found.grants.flatMap(({ holders }) => holders.find(({ unitId }) => unitId === unit.id)?.picks ?? []),
    ...(unit.commander && commanderGets ? [commanderGets] : []),
  ];
}

/** Its pilot's own abilities and those that its formation grants, as far as they work for it. */
export function abilitiesInForce(
  table: PilotTable,
  unit: Unit,
  found: LanceBonus | undefined,
): HeldAbilityName[] {
  const own = (table.settings.pilotAbilities && unit.abilities) || [];
  return [...new Set([...own, ...grantedTo(unit, found)])].filter(
    (name) =>
      suitsCard(name, unit.card) && (unit.commander || pilotAbility(name).hooks?.rerolls !== 'initiative'),
  );
}

/** What a Support formation may copy from this one, each ability as often as it is held there. */
export function copyableFrom(table: PilotTable, lance: Lance): HeldAbilityName[] {
  const found = bonusOf(table, lance);
  if (!found || found.bonus.copies) return [];
  const { grants, pool, members } = found;
  return pool
    ? members.map(() => 'Lucky 1')
    : grants.flatMap(({ holders }) => holders.flatMap(({ picks }) => picks));
}

/** The units that may stalk a whole lance together with this one, itself included. Empty when it may not. */
export function packOf(table: PilotTable, lance: Lance, unit: Unit): Unit[] {
  const found = bonusInForce(table, lance);
  const stalking = found?.grants.find(
    ({ pick }) => pick && pilotAbility(pick).hooks?.traits?.includes('stalks'),
  );
  const pack = found?.members.filter(({ id }) => stalking?.holders.some(({ unitId }) => unitId === id)) ?? [];
  return pack.some(({ id }) => id === unit.id) ? pack : [];
}

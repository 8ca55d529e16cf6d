/** Who has tried to intimidate or enrage whom. Screens use this on a view. */

import { TAUNT_KINDS, TAUNTS, type TauntKind } from '../../rules/attack/taunts.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import type { Unit } from '../units/unit.ts';

export interface Taunt {
  round: number;
  kind: TauntKind;
  /** The `partyId` of its victim, if it worked. */
  victimId?: string;
}

export interface TauntsState {
  /** By unit id, those of this round and the last. */
  taunts: Record<string, Taunt[]>;
}

type Table = TauntsState & { round: number };

export function tauntsBy({ taunts }: TauntsState, unitId: string): Taunt[] {
  return (Object.hasOwn(taunts, unitId) && taunts[unitId]) || [];
}

/** The rolls that a unit may still make in this round. */
export function tauntsLeft(table: Table, unit: Unit): TauntKind[] {
  return TAUNT_KINDS.filter((kind) => {
    const { trait, isAttack } = TAUNTS.rows[kind];
    const isMade = tauntsBy(table, unit.id).some((made) => made.round === table.round && made.kind === kind);
    return pilotOf(unit).with(trait) && !isMade && !(isAttack && unit.combat?.attacks);
  });
}

/** Whether the unit intimidated this one in the last round, and so is harder for it to hit in this one. */
export function hasIntimidated(table: Table, unitId: string, victimId: string | undefined): boolean {
  return tauntsBy(table, unitId).some(
    (made) =>
      made.round === table.round - 1 &&
      made.kind === 'intimidate' &&
      made.victimId &&
      made.victimId === victimId,
  );
}

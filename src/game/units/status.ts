/** A unit in a battle, as the rules engine wants it. */

import type { Condition } from '../../rules/card/condition.ts';
import { applyMarks } from '../../rules/damage/marks.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { endPhase, type UnitEnd } from '../../rules/unit/endPhase.ts';
import type { CardUnit } from '../../rules/unit/facts.ts';
import { MOVE_MODES, MOVEMENT, type MoveMode } from '../../rules/unit/moveModes.ts';
import { type Status, statusOf } from '../../rules/unit/status.ts';
import type { View } from '../view.ts';
import { altitudeOf, levelOf } from './flight.ts';
import { isCarried, type Lance, modeOf, NO_COMBAT, onTable, type Unit, unitsIn } from './unit.ts';

/** Its condition once this round's damage is in force. */
export function markedOf({ condition, pending }: Unit): Condition {
  return pending ? applyMarks(condition, pending) : condition;
}

export function combatantOf(unit: Unit): CardUnit {
  const { card, condition, move, transfer } = unit;
  return {
    card,
    condition,
    marked: markedOf(unit),
    moved: modeOf(unit),
    airborne: transfer?.fromAir || (levelOf(unit) === 'landed' ? false : undefined),
    altitude: altitudeOf(unit),
    bombCount: unit.bombs?.length,
    submerged: move?.submerged,
    markers: unit.markers,
    stealthOff: unit.stealthOff,
    withdrawn: unit.withdrawn,
    pilotAbilities: unit.pilotAbilities,
  };
}

/** The unit as it moved and fired in this round, whatever its End Phase has done to it since. */
export function asInCombat(unit: Unit): Unit {
  return unit.conditionInCombat ? { ...unit, condition: unit.conditionInCombat } : unit;
}

/** What the End Phase would make of it, as the round stands. */
export function forecastOf(unit: Unit, rules: RuleSwitches): UnitEnd {
  const inWater = unit.move?.inWater || unit.move?.submerged;
  return endPhase(combatantOf(unit), { ...NO_COMBAT, ...unit.combat, inWater, runHot: unit.runsHot }, rules);
}

const statuses = new WeakMap<
  Condition,
  Pick<Unit, 'card' | 'markers' | 'pilotAbilities' | 'withdrawn'> & { rules: RuleSwitches; status: Status }
>();

/** Its values in force. Nothing is changed in place, so they are worked out once for each condition. */
export function statusNow(unit: Unit, rules: RuleSwitches): Status {
  const { card, markers, pilotAbilities, withdrawn } = unit;
  const known = statuses.get(unit.condition);
  const isSameUnit =
    known?.card === card && known.markers === markers && known.pilotAbilities === pilotAbilities;
  if (isSameUnit && known.withdrawn === withdrawn && known.rules === rules) return known.status;
  const status = statusOf(unit, rules);
  statuses.set(unit.condition, { card, markers, pilotAbilities, withdrawn, rules, status });
  return status;
}

/** The ways in which it can be marked as having moved. */
export function modesOf({ immobile, destroyed, jump, sprint }: Status): MoveMode[] {
  if (immobile || destroyed) return [];
  const barred = { immobile: true, jump: jump.total === 0, sprint: sprint === 0 };
  return MOVE_MODES.filter((mode) => !(barred as Partial<Record<MoveMode, boolean>>)[mode]);
}

export const TRACKS = ['armor', 'structure'] as const;
export type Track = (typeof TRACKS)[number];

export const LOST = { armor: 'lostArmor', structure: 'lostStructure' } as const;

/** The points of a track: as printed, in force, and once this round's damage counts. */
export function pipsOf(unit: Unit, track: Track): { printed: number; left: number; after: number } {
  const printed = unit.card[track];
  const left = Math.max(0, printed - unit.condition[LOST[track]]);
  return { printed, left, after: Math.max(0, left - (unit.pending?.[track] ?? 0)) };
}

/** Those on the table that are not destroyed. */
export function survivors(view: View, lances: readonly Lance[]): Unit[] {
  return unitsIn(view, onTable(lances)).filter((unit) => !statusNow(unit, view.settings.rules).destroyed);
}

/** The survivors that are not passengers. */
export function standingUnits(view: View, lances: readonly Lance[]): Unit[] {
  return survivors(view, lances).filter((unit) => !isCarried(unit));
}

/** It can make no attack at all in this round. */
export function cannotAttack(view: View, unit: Unit): boolean {
  const { shutDown, stunned } = statusNow(unit, view.settings.rules);
  return (
    shutDown || stunned || isCarried(unit) || MOVEMENT.rows[unit.move?.mode ?? 'ground'].ownAttacks === null
  );
}

/** It is out of the battle already, or will be once this round's damage takes effect. */
export function isOutOnceMarked(unit: Unit, rules: RuleSwitches): boolean {
  return statusNow({ ...unit, condition: markedOf(unit) }, rules).destroyed;
}

/** This round's damage destroys it, once it takes effect. */
export function isDoomed(unit: Unit, rules: RuleSwitches): boolean {
  return unit.pending !== undefined && isOutOnceMarked(unit, rules);
}

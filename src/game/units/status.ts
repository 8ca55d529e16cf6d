/** A unit in a battle, as the rules engine wants it. */
import { type Condition, fittedTo } from '../../rules/card/condition.ts';
import { applyMarks } from '../../rules/damage/marks.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { endPhase, type UnitEnd } from '../../rules/unit/endPhase.ts';
import type { CardUnit } from '../../rules/unit/facts.ts';
import { MOVE_MODES, type MoveMode } from '../../rules/unit/moveModes.ts';
import { type Status, statusOf } from '../../rules/unit/status.ts';
import { NO_COMBAT, type Unit } from './unit.ts';

/** Its condition once this round's damage is in force. */
export function markedOf({ condition, pending }: Unit): Condition {
  return pending ? applyMarks(condition, pending) : condition;
}

export function combatantOf(unit: Unit): CardUnit {
  const { card, condition, move } = unit;
  return {
    card,
    condition,
    marked: markedOf(unit),
    moved: move?.mode,
    airborne: move?.landed ? false : undefined,
    submerged: move?.submerged,
  };
}

/** What the End Phase would make of it, as the round stands. */
export function forecastOf(unit: Unit, rules: RuleSwitches): UnitEnd {
  const inWater = unit.move?.inWater || unit.move?.submerged;
  return endPhase(combatantOf(unit), { ...NO_COMBAT, ...unit.combat, inWater }, rules);
}

const statuses = new WeakMap<Condition, { card: Unit['card']; rules: RuleSwitches; status: Status }>();

/** Its values in force. Nothing is changed in place, so they are worked out once for each condition. */
export function statusNow(unit: Unit, rules: RuleSwitches): Status {
  const known = statuses.get(unit.condition);
  if (known?.card === unit.card && known.rules === rules) return known.status;
  const status = statusOf(unit, rules);
  statuses.set(unit.condition, { card: unit.card, rules, status });
  return status;
}

/** The ways in which it can be marked as having moved. */
export function modesOf({ immobile, destroyed, jump, sprint }: Status): MoveMode[] {
  if (immobile || destroyed) return [];
  const barred = { immobile: true, jump: jump.total === 0, sprint: sprint === 0 };
  return MOVE_MODES.filter((mode) => !(barred as Partial<Record<MoveMode, boolean>>)[mode]);
}

/** The marks of an attack never take more than a card has, but a correction by hand may have left less room. */
export function withinCard({ card }: Pick<Unit, 'card'>, condition: Condition): Condition {
  return fittedTo(card, condition);
}

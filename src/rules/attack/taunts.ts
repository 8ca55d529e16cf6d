/** Intimidating and enraging: a pilot's roll against an enemy's nerve, which leaves a marker (pp. 92–93). */

import { pilotOf } from '../pilots/pilot.ts';
import type { PilotTrait } from '../pilots/pilotAbility.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, isAerospace, isShutDown } from '../unit/facts.ts';
import type { UnitMarker } from '../unit/markers.ts';
import { impossible, part, type Ruling, sum, table, type Working } from '../working.ts';

export const TAUNT_KINDS = ['intimidate', 'enrage'] as const;
export type TauntKind = (typeof TAUNT_KINDS)[number];

interface TauntRow {
  label: string;
  text: string;
  trait: PilotTrait;
  marker: UnitMarker;
  base: number;
  /** The unit's own Size comes off the number. */
  bySize: boolean;
  /** It takes the place of the unit's attack. */
  isAttack: boolean;
}

export const TAUNTS = table<Record<TauntKind, TauntRow>>('Intimidating and enraging', '92–93', {
  intimidate: {
    label: 'Intimidate',
    text: 'An enemy in sight within 24", besides attacking. It needs 8 + Skill − Size.',
    trait: 'intimidates',
    marker: 'intimidated',
    base: 8,
    bySize: true,
    isAttack: false,
  },
  enrage: {
    label: 'Enrage',
    text: 'An enemy within 6", in place of an attack. It needs 5 + Skill.',
    trait: 'enrages',
    marker: 'enraged',
    base: 5,
    bySize: false,
    isAttack: true,
  },
});

const RESISTANCE = 2;

/** The number to roll on 2D6, or why there can be no such roll. */
export function tauntNumber(
  kind: TauntKind,
  unit: Combatant,
  enemy: Combatant,
  rules: RuleSwitches,
): Ruling<Working> {
  const { label, trait, base, bySize, isAttack } = TAUNTS.rows[kind];
  const [own, target] = [factsOf(unit, rules), factsOf(enemy, rules)];
  if (!pilotOf(own).with(trait)) return impossible('noAbility', `This pilot has no ability to ${kind}.`);
  if (own.destroyed || own.stunned || isShutDown(own))
    return impossible('cannotTaunt', `A destroyed, stunned or shut-down unit cannot ${kind}.`);
  if (isAttack && own.moved === 'sprint')
    return impossible('sprinted', 'A unit that sprinted has no attack to give up for it.');
  if (target.destroyed) return impossible('targetDestroyed', 'The target is already destroyed.');
  if (isAerospace(target)) return impossible('immune', `Nobody can ${kind} an aerospace unit.`);
  const resolute = pilotOf(target).with('resolute');
  return {
    allowed: true,
    ...sum(
      part(label, base),
      part('Skill', own.skill),
      bySize && part('Size', -own.size),
      resolute && part(resolute.title, RESISTANCE),
    ),
  };
}

import { abilitiesOf } from '../abilities/abilities.ts';
import { MOVE_SUFFIXES, type MoveSuffix } from '../card/move.ts';
import { PAGES } from '../pages.ts';
import { EFFECT_LABELS } from '../unit/effects.ts';
import type { UnitFacts } from '../unit/facts.ts';
import { override, part, sum, table, type Working } from '../working.ts';
import { criticalTableFor } from './critical.ts';

export type MotiveResult = 'none' | 'motiveMinor' | 'motiveMajor' | 'motiveImmobile';

export const MOTIVE_MODIFIERS = table<readonly { label: string; motives: MoveSuffix[]; modifier: number }[]>(
  'Motive damage roll',
  PAGES.damage,
  [
    { label: 'Tracked, naval', motives: ['t', 'n', 's'], modifier: 0 },
    { label: 'Wheeled, hover', motives: ['w', 'w(b)', 'w(m)', 'h'], modifier: 1 },
    { label: 'VTOL, WiGE', motives: ['v', 'g'], modifier: 2 },
  ],
);

export interface MotiveRow {
  /** The least modified roll that gives it. */
  from: number;
  rolls: string;
  label: string;
  text: string;
}

export const MOTIVE_DAMAGE = table<Record<MotiveResult, MotiveRow>>('Motive damage', PAGES.damage, {
  none: { from: 0, rolls: 'Up to 8', label: 'No motive damage', text: 'Nothing happens.' },
  motiveMinor: {
    from: 9,
    rolls: '9–10',
    label: EFFECT_LABELS.rows.motiveMinor,
    text: '−2" of Move and −1 TMM.',
  },
  motiveMajor: {
    from: 11,
    rolls: '11',
    label: EFFECT_LABELS.rows.motiveMajor,
    text: 'Move and TMM are halved, as by an MP Hit.',
  },
  motiveImmobile: {
    from: 12,
    rolls: '12 or more',
    label: EFFECT_LABELS.rows.motiveImmobile,
    text: 'Move 0.',
  },
});

export const MOTIVE_NOTES = table('When to roll', PAGES.damage, {
  when: 'Roll 2D6 each time a vehicle takes any damage and survives. ARS takes 1 off the roll.',
  crash:
    'Brought to Move 0, an airborne VTOL or WiGE crashes and a submerged unit sinks: 1 damage, with critical rolls as usual.',
});

export interface Motive {
  roll: Working;
  result: MotiveResult;
  label: string;
  text: string;
}

export function rollsForMotive(unit: UnitFacts): boolean {
  return criticalTableFor(unit) === 'vehicle';
}

/** Reads one bare 2D6 total for a vehicle. `set` overrides the modified roll. */
export function motiveDamage(unit: UnitFacts, dice: number, set?: number): Motive {
  const modifier = MOTIVE_MODIFIERS.rows.find((row) => row.motives.includes(unit.motive))?.modifier ?? 0;
  const computed = sum(
    part('2D6', dice),
    part(MOVE_SUFFIXES[unit.motive], modifier),
    ...abilitiesOf(unit.specials).parts(({ hooks }) => hooks.motiveModifier),
  );
  const roll = override(computed, set);
  const results = Object.keys(MOTIVE_DAMAGE.rows) as MotiveResult[];
  const result = results.findLast((each) => roll.total >= MOTIVE_DAMAGE.rows[each].from) ?? 'none';
  const { label, text } = MOTIVE_DAMAGE.rows[result];
  return { roll, result, label, text };
}

import { capitalised } from '../../../../common/words.ts';
import { STEALTH } from '../../../../rules/abilities/modifiers.ts';
import { RANGE_BANDS, RANGES } from '../../../../rules/attack/attack.ts';
import {
  ATTACK_NOTES,
  MODIFIERS,
  type Modifier,
  WOODS,
  WOODS_DENSITIES,
} from '../../../../rules/attack/modifiers.ts';
import { PHYSICAL_ATTACKS, PHYSICAL_NOTES, type PhysicalAttack } from '../../../../rules/attack/physical.ts';
import { SMOKE, SMOKE_DENSITIES } from '../../../../rules/fire/smoke.ts';
import { type RuleSwitches, switchValue } from '../../../../rules/switches.ts';
import { MOVEMENT } from '../../../../rules/unit/moveModes.ts';
import { signed } from '../../../../rules/working.ts';
import { blockingDepth } from '../../../parts/attack/blockingDepth.ts';
import { optionText, type Row, type Section, section, switchRow, type Topic } from '../topic.ts';
import { MOVEMENT_MODES } from './movement.ts';

/** These stay off the cheat sheet, which has only two sides. */
const RARE = [
  MODIFIERS.rows.remoteSensor,
  MODIFIERS.rows.underWater,
  MODIFIERS.rows.largeAttacker,
  MODIFIERS.rows.guarded,
];

function modifierRows(...groups: Modifier['group'][]): Row[] {
  return rowsOf(
    Object.values(MODIFIERS.rows).filter((row) => groups.includes(row.group) && !RARE.includes(row)),
  );
}

function rowsOf(modifiers: readonly Modifier[]): Row[] {
  return modifiers.map(({ label, text, value, group, weaponsOnly }) => ({
    label,
    text: weaponsOnly && group !== 'attack' ? `${text}. Weapons only.` : `${text}.`,
    cells: [signed(value)],
  }));
}

function physicalRow({ label, who, reachInches, modifier, damage, toAttacker }: PhysicalAttack): Row {
  const reach = reachInches === 0 ? 'in base contact' : `within ${reachInches}"`;
  const own = toAttacker ? ` The attacker takes ${toAttacker}.` : '';
  return {
    label,
    text: `${capitalised(who)}, ${reach}. It deals ${damage}.${own}`,
    cells: [signed(modifier)],
  };
}

function sightAndCover(rules: RuleSwitches): Section[] {
  const screens = [
    ...WOODS_DENSITIES.map((density) => ({ density, ...WOODS.rows[density] })),
    ...SMOKE_DENSITIES.map((density) => ({ density, ...SMOKE.rows[density] })),
  ];
  return [
    section(WOODS, {
      title: 'Woods and smoke',
      head: ['In or through', 'Modifier', 'Blocks sight'],
      rows: screens.map(({ label, modifier, density }) => ({
        label,
        cells: [signed(modifier), blockingDepth(density, rules)],
      })),
      notes: [ATTACK_NOTES.rows.woods, `Light woods: ${switchRow('lightWoods', rules).text}`],
    }),
    section(MODIFIERS, {
      title: 'Cover and hull down',
      rows: modifierRows('cover'),
      notes: rules.hullDown === 'full' ? [ATTACK_NOTES.rows.fullHullDown] : [],
    }),
  ];
}

function sections(rules: RuleSwitches): Section[] {
  const notes = ATTACK_NOTES.rows;
  return [
    section(ATTACK_NOTES, { title: 'The target number', notes: [notes.formula, notes.roll] }),
    section(RANGES, {
      head: ['Range', 'Up to', 'Modifier'],
      rows: Object.values(RANGES.rows).map(({ label, upToInches, modifier }) => ({
        label,
        cells: [`${upToInches}"`, signed(modifier)],
      })),
      notes: [notes.noDamage, notes.contact],
    }),
    MOVEMENT_MODES,
    ...sightAndCover(rules),
    section(ATTACK_NOTES, {
      title: 'Attacking an objective',
      rows: [
        { label: 'Immobile target', text: notes.features, cells: [signed(MOVEMENT.rows.immobile.toHitIt)] },
      ],
    }),
    section(MODIFIERS, {
      title: 'Other modifiers: the attacker',
      rows: modifierRows('attack', 'attacker'),
      notes: [
        notes.heat,
        ...(switchValue(rules, 'darkness') === 'day'
          ? []
          : [`${optionText('darkness', rules)}.`, notes.light]),
      ],
    }),
    section(MODIFIERS, { title: 'Other modifiers: the target', rows: modifierRows('target') }),
    section(STEALTH, {
      head: ['Weapons only', ...RANGE_BANDS.map((band) => RANGES.rows[band].label)],
      rows: Object.values(STEALTH.rows).map((row) => ({
        label: row.label,
        cells: RANGE_BANDS.map((band) => signed(row[band])),
      })),
    }),
    section(PHYSICAL_ATTACKS, {
      rows: [
        ...Object.values(PHYSICAL_ATTACKS.rows).map(physicalRow),
        switchRow('chargeDamage', rules),
        ...(rules.deathFromAbove === 'extras' ? [switchRow('deathFromAbove', rules)] : []),
      ],
      notes: Object.values(PHYSICAL_NOTES.rows),
    }),
    section(ATTACK_NOTES, {
      title: 'Damage',
      rows: rules.variableDamage === 'off' ? [] : [switchRow('variableDamage', rules)],
      notes: [notes.damage, notes.minimal, notes.overheat],
    }),
    section(ATTACK_NOTES, {
      title: 'Under water, and rare modifiers',
      rows: rowsOf(RARE),
      notes: [notes.water],
      screenOnly: true,
    }),
  ];
}

export const ATTACKS_TOPIC: Topic = {
  segment: 'attacks',
  title: 'Attack modifiers',
  hint: 'Range, cover and physical attacks',
  icon: 'turn',
  calculators: ['to-hit', 'physical'],
  sections,
};

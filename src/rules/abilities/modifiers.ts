/** The figures of specials that the reference also prints as tables. */

import type { Modifier } from '../attack/modifiers.ts';
import { PAGES } from '../pages.ts';
import { table } from '../working.ts';

export const EQUIPMENT_MODIFIERS: Record<'shield' | 'mimetic' | 'lightMimetic', Modifier> = {
  shield: {
    label: 'Own SHLD',
    value: 1,
    group: 'attacker',
    text: 'The attacker has SHLD',
    weaponsOnly: true,
  },
  mimetic: {
    label: 'MAS',
    value: 3,
    group: 'target',
    text: 'The target has MAS, and stood still or is immobile',
    weaponsOnly: true,
  },
  lightMimetic: {
    label: 'LMAS',
    value: 2,
    group: 'target',
    text: 'The target has LMAS, and stood still or is immobile',
    weaponsOnly: true,
  },
};

/** On weapon attacks only. Battle armor's come on top of its own +1. */
export const STEALTH = table('Target has STL', PAGES.attacks, {
  other: { label: 'Most units', short: 0, medium: 1, long: 2 },
  battleArmor: { label: 'Infantry', short: 1, medium: 1, long: 2 },
});

import { MUNITION_NOTES, MUNITIONS } from '../../../../rules/attack/munitions.ts';
import { section, switchRow, type Topic } from '../topic.ts';

export const MUNITIONS_TOPIC: Topic = {
  segment: 'munitions',
  title: 'Munitions',
  hint: 'Special rounds for autocannons, missiles and Narc',
  icon: 'turn',
  calculators: ['to-hit'],
  sections: (rules) => [
    section(MUNITION_NOTES, {
      rows: [switchRow('munitions', rules)],
      notes: Object.values(MUNITION_NOTES.rows),
    }),
    section(MUNITIONS, {
      rows: Object.values(MUNITIONS.rows).map(({ label, text, weapons }) => ({
        label: `${label} (${weapons.join(', ')})`,
        text,
      })),
    }),
  ],
};

import { ABILITIES, SPECIAL_CODES } from '../../../../rules/abilities/table.ts';
import { STANCES } from '../../../../rules/attack/modifiers.ts';
import { CARRIED, TRANSPORT_NOTES } from '../../../../rules/force/transport.ts';
import { signed } from '../../../../rules/working.ts';
import { type Section, section, type Topic } from '../topic.ts';

function sections(): Section[] {
  const { mounting, dismounting, once, air, aboard, riders } = TRANSPORT_NOTES.rows;
  const carrying = SPECIAL_CODES.filter(
    (code) => ABILITIES[code].hooks?.infantryRoom ?? ABILITIES[code].hooks?.clamp,
  );
  return [
    section(CARRIED, {
      title: 'Who carries whom',
      rows: carrying.map((code) => ({ label: code, text: ABILITIES[code].text })),
      notes: [
        riders,
        'A game tracks who is aboard when both units are cards of one side. On paper the players do.',
      ],
    }),
    section(TRANSPORT_NOTES, { notes: [mounting, dismounting, once, air] }),
    section(CARRIED, {
      rows: Object.values(CARRIED.rows).flatMap(({ label, carrierHit, carrierLost }) => [
        { label: `${label}, when its carrier is hit`, text: carrierHit },
        { label: `${label}, when its carrier is destroyed`, text: carrierLost },
      ]),
      notes: [aboard],
    }),
    section(STANCES, {
      rows: Object.values(STANCES.rows).map(({ label, text, modifier }) => ({
        label,
        text: `${text}.`,
        cells: [signed(modifier)],
      })),
    }),
  ];
}

export const TRANSPORTS_TOPIC: Topic = {
  segment: 'transports',
  title: 'Transports and infantry',
  hint: 'Mounting, riders and digging in',
  icon: 'units',
  calculators: [],
  sections,
};

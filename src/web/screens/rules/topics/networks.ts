import type { Jammer } from '../../../../rules/abilities/ability.ts';
import { ABILITIES, EXTRA_CODES, SPECIAL_CODES } from '../../../../rules/abilities/table.ts';
import { RANGES } from '../../../../rules/attack/attack.ts';
import { EXTRA_NOTES } from '../../../../rules/attack/extras.ts';
import { SPOTTING_NOTES } from '../../../../rules/attack/support.ts';
import { INITIATIVE_NOTES, INITIATIVE_TOKENS } from '../../../../rules/force/initiative.ts';
import { NETWORK_NOTES, NETWORKS } from '../../../../rules/force/networks.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { type MarkerRow, UNIT_MARKERS } from '../../../../rules/unit/markers.ts';
import { type Row, type Section, section, switchRow, type Topic } from '../topic.ts';

const LASTS: Record<MarkerRow['lasts'], string> = {
  round: 'This round',
  nextRound: 'Next round',
  game: 'The game',
};

function jammersText(jammers: readonly Jammer[]): string {
  return jammers.includes('ECM') ? 'Any field' : jammers.join(', ');
}

function gearRows(): Row[] {
  return SPECIAL_CODES.flatMap((code) => {
    const gear = ABILITIES[code].hooks?.network;
    return gear
      ? {
          label: code,
          text: ABILITIES[code].name,
          cells: [NETWORKS.rows[gear.kind].most, jammersText(gear.jammedBy)],
        }
      : [];
  });
}

function fieldRows(): Row[] {
  return SPECIAL_CODES.flatMap((code) => {
    const field = ABILITIES[code].hooks?.field;
    return field ? { label: code, text: ABILITIES[code].name, cells: [`${field.inches}"`] } : [];
  });
}

function extraRows(): Row[] {
  return EXTRA_CODES.map((code) => {
    const { name, hooks, uses } = ABILITIES[code];
    const shots = `${uses?.count === 'rating' ? '#' : uses?.count} a ${uses?.per}`;
    return { label: code, text: name, cells: [RANGES.rows[hooks?.extra?.upTo ?? 'short'].label, shots] };
  });
}

function sections(rules: RuleSwitches): Section[] {
  const { benefit, limits, tree, lost, jammed, stealth } = NETWORK_NOTES.rows;
  return [
    section(NETWORK_NOTES, { notes: [benefit, limits, lost] }),
    section(NETWORKS, { head: ['Gear', 'Most units', 'Jammed by'], rows: gearRows(), notes: [tree] }),
    section(NETWORKS, {
      title: 'Jamming fields',
      head: ['Field', 'Radius'],
      rows: fieldRows(),
      notes: [jammed, stealth],
    }),
    section(SPOTTING_NOTES, {
      rows: [switchRow('spotterMovement', rules)],
      notes: Object.values(SPOTTING_NOTES.rows),
    }),
    section(UNIT_MARKERS, {
      title: 'Extra attacks',
      head: ['Weapon', 'Up to', 'Shots'],
      rows: extraRows(),
      notes: [EXTRA_NOTES.rows.rolled, EXTRA_NOTES.rows.taser, EXTRA_NOTES.rows.pulse],
    }),
    section(UNIT_MARKERS, {
      notes: [
        'A game keeps these on cards, and on paper units that are given the same name each time. The to-hit calculator counts them too.',
      ],
      head: ['Marker', 'Lasts'],
      rows: Object.values(UNIT_MARKERS.rows).map(({ label, text, lasts }) => ({
        label,
        text,
        cells: [LASTS[lasts]],
      })),
    }),
    section(INITIATIVE_TOKENS, {
      rows: [
        ...Object.values(INITIATIVE_TOKENS.rows).map(({ label, text }) => ({
          label,
          text: `${text}.`,
          cells: ['+1'],
        })),
      ],
      notes: Object.values(INITIATIVE_NOTES.rows),
    }),
  ];
}

export const NETWORKS_TOPIC: Topic = {
  segment: 'networks',
  title: 'Networks and spotters',
  hint: 'C3, ECM, TAG, Narc and tasers',
  icon: 'turn',
  calculators: ['to-hit'],
  sections,
};

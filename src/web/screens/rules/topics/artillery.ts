import { AREA_NOTES, printRings, templates } from '../../../../rules/area/weapon.ts';
import { GUNS, type Gun } from '../../../../rules/artillery/guns.ts';
import { FLIGHT_INCHES, OFF_BOARD_MODIFIERS, OFF_BOARD_NOTES } from '../../../../rules/artillery/offBoard.ts';
import { ARTILLERY_MODIFIERS, ARTILLERY_NOTES } from '../../../../rules/artillery/onTable.ts';
import { SHELLS } from '../../../../rules/artillery/shells.ts';
import { RANGES } from '../../../../rules/attack/attack.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { modifierRows, type Row, type Section, section, switchRow, type Topic } from '../topic.ts';

const FAMILY_NAMES: Record<Gun['family'], string> = {
  arrow: 'Arrow IV',
  tube: 'Thumper, Sniper, Long Tom',
  battleArmor: 'battle armor tubes',
  cruise: 'cruise missiles',
  cannon: 'cannons',
};

function gunRow({ code, label, centre, outer, upTo }: Gun): Row {
  const rings = templates(centre, outer);
  return {
    label: `${label} (${code})`,
    cells: [
      printRings({ rings }),
      `${rings.at(-1)?.acrossInches}"`,
      upTo ? `${RANGES.rows[upTo].upToInches}"` : 'Any',
    ],
  };
}

function sections(rules: RuleSwitches): Section[] {
  const { cruise, ...offBoard } = OFF_BOARD_NOTES.rows;
  return [
    section(AREA_NOTES, { title: 'Area attacks and scatter', notes: Object.values(AREA_NOTES.rows) }),
    section(GUNS, { head: ['Gun', 'Damage', 'Template', 'Reach'], rows: GUNS.rows.map(gunRow) }),
    section(ARTILLERY_NOTES, {
      rows: modifierRows(ARTILLERY_MODIFIERS),
      notes: Object.values(ARTILLERY_NOTES.rows),
    }),
    section(OFF_BOARD_NOTES, { rows: modifierRows(OFF_BOARD_MODIFIERS), notes: Object.values(offBoard) }),
    section(FLIGHT_INCHES, {
      head: ['Distance', 'Rounds'],
      rows: FLIGHT_INCHES.rows.map((inches, rounds) => ({ label: `Up to ${inches}"`, cells: [rounds] })),
      notes: [cruise],
    }),
    section(SHELLS, {
      rows: [
        ...Object.values(SHELLS.rows).map(({ label, text, families, standard }) => ({
          label: `${label} (${families.map((family) => FAMILY_NAMES[family]).join(', ')})`,
          text: standard ? `${text} It needs no alternate munitions.` : text,
        })),
        switchRow('munitions', rules),
      ],
    }),
  ];
}

export const ARTILLERY_TOPIC: Topic = {
  segment: 'artillery',
  title: 'Artillery',
  hint: 'Templates, scatter and off-board fire',
  icon: 'blast',
  calculators: ['artillery-shot'],
  sections,
};

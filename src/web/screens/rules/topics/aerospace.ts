import { BOMBS } from '../../../../rules/aerospace/bombs.ts';
import { CONTROL_MODIFIERS, POSITION_TEXTS } from '../../../../rules/aerospace/control.ts';
import {
  AIR_ATTACK_NOTES,
  AIR_DAMAGE_NOTES,
  FLIGHT_NOTES,
  LANDING_NOTES,
} from '../../../../rules/aerospace/notes.ts';
import { AIR_MODIFIERS, AIR_RANGES } from '../../../../rules/attack/airNumber.ts';
import {
  AEROSPACE_CRITICALS,
  AEROSPACE_EFFECTS,
  type AerospaceTable,
} from '../../../../rules/damage/aerospace.ts';
import { CRITICAL_EFFECTS } from '../../../../rules/damage/critical.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { ALTITUDES, type AltitudeRow } from '../../../../rules/unit/altitude.ts';
import { signed } from '../../../../rules/working.ts';
import { modifierRows, type Row, type Section, section, switchRow, type Topic } from '../topic.ts';

const COLUMNS: readonly [AerospaceTable, string][] = [
  ['fighter', 'Fighter'],
  ['dropShip', 'DropShip'],
];

function altitudeRow({ label, inches, band, strafes, bombing }: AltitudeRow): Row {
  const range = AIR_RANGES[band];
  return {
    label,
    text: `Strikes${strafes ? ', strafing' : ''} and ${bombing} bombing.`,
    cells: [`+${inches}"`, `${range.label} ${signed(range.modifier)}`],
  };
}

/** A result that does the same in both columns comes once. */
function effectRows(): Row[] {
  const results = new Set(AEROSPACE_CRITICALS.rows.flatMap((row) => COLUMNS.map(([column]) => row[column])));
  results.delete('none');
  return [...results].flatMap((result) => {
    const { label, text } = CRITICAL_EFFECTS.rows[result];
    if (!COLUMNS.some(([column]) => AEROSPACE_EFFECTS[column][result])) return { label, text };
    return COLUMNS.map(([column, name]) => ({
      label: `${label}, ${name}`,
      text: AEROSPACE_EFFECTS[column][result] ?? text,
    }));
  });
}

function sections(rules: RuleSwitches): Section[] {
  const { strike, strafe, dive, altitude, groundToAir, airToAir, answer, ...craft } = AIR_ATTACK_NOTES.rows;
  const { threshold, ...descent } = AIR_DAMAGE_NOTES.rows;
  return [
    section(FLIGHT_NOTES, { notes: Object.values(FLIGHT_NOTES.rows) }),
    section(ALTITUDES, {
      head: ['Altitude', 'Distance', 'Its range'],
      rows: Object.values(ALTITUDES.rows).map(altitudeRow),
    }),
    section(AIR_MODIFIERS, { rows: modifierRows(AIR_MODIFIERS) }),
    section(AIR_ATTACK_NOTES, {
      title: 'Strikes, strafing and bombing',
      notes: [strike, strafe, dive, altitude],
    }),
    section(BOMBS, {
      rows: [
        ...Object.values(BOMBS.rows).map(({ label, text, standard }) => ({
          label: standard ? label : `${label} (alternate munitions)`,
          text,
        })),
        switchRow('munitions', rules),
      ],
    }),
    section(AIR_ATTACK_NOTES, { title: 'Ground to air', notes: [groundToAir] }),
    section(AIR_ATTACK_NOTES, {
      title: 'Air to air',
      rows: Object.values(POSITION_TEXTS),
      notes: [airToAir, answer],
    }),
    section(AIR_ATTACK_NOTES, { title: 'Large craft and VTOLs', notes: Object.values(craft) }),
    section(AIR_DAMAGE_NOTES, { title: 'Threshold', notes: [threshold] }),
    section(AEROSPACE_CRITICALS, {
      title: 'Aerospace critical hit table',
      head: ['2D6', ...COLUMNS.map(([, name]) => name)],
      rows: AEROSPACE_CRITICALS.rows.map((row) => ({
        label: String(row.roll),
        cells: COLUMNS.map(([column]) => CRITICAL_EFFECTS.rows[row[column]].label),
      })),
      notes: [
        "Airships and fixed-wing support vehicles use the fighter's column, and small craft the DropShip's.",
      ],
    }),
    section(AEROSPACE_CRITICALS, { title: 'Aerospace critical effects', rows: effectRows() }),
    section(CONTROL_MODIFIERS, {
      title: 'Control Rolls and crashes',
      rows: modifierRows(CONTROL_MODIFIERS),
      notes: [
        "A Control Roll is 2D6 against the unit's Skill and these modifiers.",
        ...Object.values(descent),
      ],
    }),
    section(LANDING_NOTES, { notes: Object.values(LANDING_NOTES.rows) }),
  ];
}

export const AEROSPACE_TOPIC: Topic = {
  segment: 'aerospace',
  title: 'Aerospace',
  hint: 'Altitudes, strafing, bombs and dogfights',
  icon: 'up',
  calculators: ['air-attack', 'critical'],
  sections,
};

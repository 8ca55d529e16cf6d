import {
  CRITICAL_EFFECTS,
  CRITICAL_HITS,
  CRITICAL_NOTES,
  type CriticalTable,
} from '../../../../rules/damage/critical.ts';
import { MOTIVE_DAMAGE, MOTIVE_MODIFIERS, MOTIVE_NOTES } from '../../../../rules/damage/motive.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { CRIPPLED } from '../../../../rules/unit/status.ts';
import { signed } from '../../../../rules/working.ts';
import { optionText, type Section, section, type Topic } from '../topic.ts';

const HEADS: Record<CriticalTable, string> = { mech: "'Mech", protoMech: 'ProtoMech', vehicle: 'Vehicle' };

const WHEN_TO_ROLL: Section = section(CRITICAL_NOTES, {
  title: 'When to roll for critical hits',
  notes: Object.values(CRITICAL_NOTES.rows),
});

const WITHDRAWAL: Section = section(CRIPPLED, {
  notes: Object.values(CRIPPLED.rows).map((why) => `${why}.`),
});

function criticalTable(columns: [CriticalTable, ...CriticalTable[]]): Section {
  return section(CRITICAL_HITS, {
    title: `${HEADS[columns[0]]} critical hit table`,
    head: ['2D6', ...columns.map((column) => HEADS[column])],
    rows: CRITICAL_HITS.rows.map((row) => ({
      label: String(row.roll),
      cells: columns.map((column) => CRITICAL_EFFECTS.rows[row[column]].label),
    })),
  });
}

function effects(column: CriticalTable, rules: RuleSwitches): Section {
  const results = new Set(CRITICAL_HITS.rows.map((row) => row[column]));
  results.delete('none');
  return section(CRITICAL_EFFECTS, {
    title: `${HEADS[column]} critical effects`,
    rows: [...results].map((result) => {
      const { label, text, vehicleText = text } = CRITICAL_EFFECTS.rows[result];
      const steps = result === 'weapon' ? ` The steps are ${optionText('weaponHit', rules)}.` : '';
      return { label, text: (column === 'vehicle' ? vehicleText : text) + steps };
    }),
  });
}

export const MECHS_TOPIC: Topic = {
  segment: 'mechs',
  title: "'Mech critical hits",
  hint: 'When to roll, the table and the effects',
  icon: 'flag',
  calculators: ['critical'],
  sections: (rules) => [
    criticalTable(['mech', 'protoMech']),
    effects('mech', rules),
    WHEN_TO_ROLL,
    WITHDRAWAL,
  ],
};

export const VEHICLES_TOPIC: Topic = {
  segment: 'vehicles',
  title: 'Vehicle damage',
  hint: 'Motive damage and critical hits',
  icon: 'options',
  calculators: ['critical'],
  sections: (rules) => [
    section(MOTIVE_MODIFIERS, {
      rows: MOTIVE_MODIFIERS.rows.map(({ label, modifier }) => ({ label, cells: [signed(modifier)] })),
      notes: [MOTIVE_NOTES.rows.when],
    }),
    section(MOTIVE_DAMAGE, {
      head: ['Result', 'Modified 2D6'],
      rows: Object.values(MOTIVE_DAMAGE.rows).map(({ label, text, rolls }) => ({
        label,
        text,
        cells: [rolls],
      })),
      notes: [MOTIVE_NOTES.rows.crash],
    }),
    criticalTable(['vehicle']),
    effects('vehicle', rules),
    WHEN_TO_ROLL,
  ],
};

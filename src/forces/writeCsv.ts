/** A force as a spreadsheet that `readForce` reads back the same. */
import Papa from 'papaparse';
import { pointsForSkill } from '../rules/card/points.ts';
import { cardText } from './check/card.ts';
import { hitsText } from './check/condition.ts';
import { formationText } from './check/formation.ts';
import { abilityNames, type Force, type ForceUnit, KIND_LABELS, type Lance } from './force.ts';
import { withDistinctNames } from './lances.ts';
import { guardCell } from './sheet/cell.ts';
import { type Column, headingOf } from './sheet/headings.ts';
import type { Cells } from './sheet/row.ts';

/** Damage takes a column for each range, since a spreadsheet would make a date of `3/3/1`. */
const TEMPLATE_COLUMNS: Column[] = [
  'name',
  'lance',
  'type',
  'size',
  'move',
  'short',
  'medium',
  'long',
  'overheat',
  'armor',
  'structure',
  'specials',
  'skill',
  'basePoints',
];

const EXPORT_COLUMNS: Column[] = [
  ...TEMPLATE_COLUMNS,
  'adjustedPoints',
  'lostArmor',
  'lostStructure',
  'heat',
  'hits',
  'nickname',
  'pilot',
  'role',
  'extreme',
  'threshold',
  'arcs',
  'force',
  'year',
  'pilotAbilities',
  'commander',
  'formation',
  'kind',
];

const TEMPLATE_ROWS = [
  ['Bellwether BLW-2', 'Command', 'BM', '3', '8"', '3', '3', '1', '1', '6', '5', 'CASE, IF1', '3', '34'],
  ['Tin Heron TH-1', 'Command', 'BM', '1', '12"/8"j', '2', '1', '0*', '0', '2', '2', 'ENE', '4', '19'],
  ['Mudlark Tank', 'Support', 'CV', '2', '8"t', '2', '2', '1', '0', '4', '3', 'SRCH, TUR(2/2/1)', '4', '23'],
  ['Thistle Squad', 'Support', 'BA', '1', '6"j', '1', '0', '0', '0', '1', '2', 'AM, CAR4, MEC', '4', '11'],
];

/** The byte-order mark tells Excel that the file is UTF-8. */
function csv(columns: Column[], rows: string[][]): string {
  const cells = [columns.map(headingOf), ...rows.map((row) => row.map(guardCell))];
  return `\ufeff${Papa.unparse(cells, { newline: '\r\n' })}\r\n`;
}

function unitCells(unit: ForceUnit): Cells {
  const { card, condition, nickname = '', pilot = '' } = unit;
  const [short = '', medium = '', long = '', extreme = ''] = card.damage.split('/');
  return {
    ...cardText(card),
    short,
    medium,
    long,
    extreme,
    nickname,
    pilot,
    pilotAbilities: abilityNames(unit).join(', '),
    commander: unit.commander ? 'Yes' : '',
    adjustedPoints: String(pointsForSkill(card.basePoints, card.skill)),
    lostArmor: String(condition.lostArmor),
    lostStructure: String(condition.lostStructure),
    heat: String(condition.heat),
    hits: hitsText(condition),
  };
}

function lanceCells(lance: Lance): Cells {
  return {
    lance: lance.name,
    formation: formationText(lance),
    kind: lance.kind ? KIND_LABELS[lance.kind] : '',
  };
}

/** A row for each unit, with its damage, heat and hits. Lances that share a name are numbered, to keep them apart. */
export function writeForceCsv(force: Force): string {
  const rows = withDistinctNames(force.lances).flatMap((lance) =>
    lance.units.map((unit): Cells => ({ ...unitCells(unit), ...lanceCells(lance), force: force.name })),
  );
  return csv(
    EXPORT_COLUMNS,
    rows.map((cells) => EXPORT_COLUMNS.map((column) => cells[column] ?? '')),
  );
}

/** A spreadsheet to fill in, with made-up units as examples. */
export function templateCsv(): string {
  return csv(TEMPLATE_COLUMNS, TEMPLATE_ROWS);
}

/** One row of a table as a unit's values. */

import { quoted } from '../../common/text.ts';
import { list } from '../../common/words.ts';
import { isLargeCraft } from '../../rules/card/card.ts';
import { ARC_WEAPONS } from '../../rules/unit/arcText.ts';
import { typeNamed } from '../check/card.ts';
import { formationIn } from '../check/formation.ts';
import { arcWeapon, damageValue, fullName, joinArcs, joinDamage, NO_DAMAGE, RANGES } from '../check/parts.ts';
import { isNothing, parseYesNo } from '../check/reading.ts';
import type { UnitText } from '../check/unit.ts';
import type { Entry, Group } from '../draft.ts';
import { type Row, UNCALCULATED } from '../input/grid.ts';
import { plainCell } from './cell.ts';
import type { Header } from './header.ts';
import { type Column, headingOf } from './headings.ts';
import { unwrapArc } from './megamekTable.ts';
import { unusedValues } from './mekbayTable.ts';

export type Cells = Partial<Record<Column, string>>;

const ARC_PARTS = ['', ...ARC_WEAPONS.map((weapon) => weapon.toLowerCase()), 'specials'];

export function cellsOf(row: Row, { columns }: Header): Cells {
  const cells: Cells = {};
  for (const column of Object.keys(columns) as Column[])
    cells[column] = plainCell(row.cells[columns[column] ?? -1] ?? '');
  return cells;
}

/** MegaMek has a column for each arc, and MekBay one for each of an arc's parts. */
function arcsOf(row: Row, { keys }: Header): string {
  if (!keys.some((key, at) => row.cells[at] && key.includes('arc'))) return '';
  return joinArcs((side) => {
    const start = `${side.toLowerCase()}arc`;
    return ARC_PARTS.map((part) => {
      const cell = row.cells[keys.indexOf(start + part)];
      return cell ? arcWeapon(part, unwrapArc(plainCell(cell))) : '';
    });
  });
}

/** Some sheets give the jump a column of its own. */
function moveOf({ move = '', jump = '' }: Cells): string {
  if (isNothing(jump) || Number.parseFloat(jump) === 0 || move === '' || /j/i.test(move)) return move;
  const isSame = !/[a-z]/i.test(move) && Number.parseFloat(move) === Number.parseFloat(jump);
  return `${isSame ? '' : `${move}/`}${jump.replace(/j$/i, '')}j`;
}

function readRanges(cells: Cells, entry: Entry): string {
  const values = RANGES.map((range) => {
    const flag = cells[`${range}Minimal`] ?? '';
    const isMinimal = parseYesNo(flag);
    const value = cells[range] ?? '';
    if (isMinimal === null)
      entry.fault = `${headingOf(`${range}Minimal`)} must be TRUE or FALSE, not ${quoted(flag)}.`;
    if (value.includes('/'))
      entry.fault = `${headingOf(range)} must be one damage value, not ${quoted(value)}.`;
    return damageValue(value, isMinimal === true, (sentence) => entry.notes?.push(sentence));
  });
  const blanks = RANGES.filter((range, at) => range !== 'extreme' && values[at] === '').map(headingOf);
  const damage = joinDamage(values);
  if (damage !== '' && blanks.length > 0) entry.notes?.push(`Blank damage at ${list(blanks)} was read as 0.`);
  return damage;
}

function hasArcs({ type = '', arcs }: UnitText): boolean {
  const code = typeNamed(type);
  return Boolean(arcs) || (code !== undefined && isLargeCraft(code));
}

/** What a spreadsheet shows where a formula has failed, in any of its languages: `#N/A`, `#REF!`, `#NAME?`. */
const ERROR_VALUE = /^#(N\/?[ADV]|[¡¿]?\p{Lu}[\p{Lu}/\d]{2,12}[!?])$/u;

/** A unit can be played without these. */
const DESCRIPTIVE: readonly Column[] = [
  'force',
  'lance',
  'formation',
  'kind',
  'nickname',
  'pilot',
  'pilotAbilities',
  'commander',
  'role',
  'year',
  'tmm',
  'adjustedPoints',
];

/** The cells without those whose formula gave no value, which would otherwise pass for a name, a special or a blank. */
function withoutErrors(cells: Cells, entry: Entry): Cells {
  const sound = { ...cells };
  for (const [column, cell] of Object.entries(cells) as [Column, string][]) {
    if (cell !== UNCALCULATED && !(cell.startsWith('#') && ERROR_VALUE.test(cell))) continue;
    const fault =
      cell === UNCALCULATED
        ? `${headingOf(column)} is a formula with no saved result. Open the file in a spreadsheet and save it again.`
        : `${headingOf(column)} is the formula error ${cell}.`;
    sound[column] = '';
    if (DESCRIPTIVE.includes(column)) entry.notes?.push(fault);
    else entry.fault ??= fault;
  }
  return sound;
}

/** Where two cells of the row say different things. */
function disagreements(row: Row, cells: Cells, { keys }: Header): string[] {
  const { move = '', jump = '' } = cells;
  const inMove = /(\d+)\D{0,2}j/i.exec(move)?.[1];
  const differs = inMove !== undefined && !isNothing(jump) && Number.parseFloat(jump) !== Number(inMove);
  const isOff = (flag: string): boolean => {
    const cell = row.cells[keys.indexOf(flag.toLowerCase())]?.trim();
    return Boolean(cell) && parseYesNo(cell ?? '') === false;
  };
  return [
    ...(differs ? [`Jump is ${quoted(jump)} but Move is ${quoted(move)}, which is used.`] : []),
    ...unusedValues(isOff, cells),
  ];
}

/** A unit, with what its row says of its lance. */
export type RowEntry = Entry & { lance: Group };

export function rowEntry(row: Row, written: Cells, header: Header, where: string): RowEntry {
  const found: Entry = { where, text: {}, fault: row.fault, notes: disagreements(row, written, header) };
  const cells = withoutErrors(written, found);
  const name =
    cells.name && cells.chassis
      ? cells.name
      : fullName(cells.name || (cells.chassis ?? ''), cells.model ?? '');
  const text: UnitText = { ...cells, name, move: moveOf(cells), arcs: cells.arcs ?? arcsOf(row, header) };
  const { lance: lanceName = '', formation = '', kind } = cells;
  const isOnlyName = header.columns.lance === header.columns.formation && !formationIn(formation);
  const lance = { name: lanceName, formation: isOnlyName ? '' : formation, kind };
  const entry = { ...found, text, quantity: cells.quantity, lance };
  if (cells.model && !cells.name && !cells.chassis)
    entry.notes?.push('It has a model but no name or chassis.');
  text.damage ??= readRanges(cells, entry);
  if (text.damage === '' && hasArcs(text)) text.damage = NO_DAMAGE;
  if (text.type === undefined && !/[a-ik-z]/i.test(text.move ?? '')) text.type = 'BM';
  return entry;
}

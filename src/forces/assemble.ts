/** Checks what a format's reader found, and builds the force. Every format passes through here. */

import type { Refusal } from '../common/refusal.ts';
import { oneLine, quoted, shorten } from '../common/text.ts';
import { CARD_LIMITS } from '../rules/card/ranges.ts';
import { noteUndecoded, readLabel } from './check/card.ts';
import { readForceFormat } from './check/format.ts';
import { readFormation } from './check/formation.ts';
import { type Note, Problem, readWhole } from './check/reading.ts';
import { checkUnit } from './check/unit.ts';
import type { Draft, Entry, Group } from './draft.ts';
import type { ForceUnit, Lance, ReadForce } from './force.ts';
import { inFours, withDistinctNames } from './lances.ts';
import { FORCE_LIMITS } from './limits.ts';
import { badFile, TOO_MANY_UNITS, TOO_MANY_VALUES } from './refusal.ts';

const QUANTITY = { label: 'Quantity', min: 1, max: 100 };
const UNNAMED_FORCE = 'Force';
const LEFT_OUT = ' was left out: ';

/** Whether a warning is of a unit that is missing from the force. */
export function isLeftOut(warning: string): boolean {
  return warning.includes(LEFT_OUT);
}

function placeOf({ where, text }: Entry): string {
  const name = shorten(oneLine(text.name ?? ''), CARD_LIMITS.nameLength);
  return name === '' ? where : `${where} (${name})`;
}

function unitsIn(entry: Entry, note: Note): ForceUnit[] | Problem {
  if (entry.fault) return new Problem(entry.fault);
  const unit = checkUnit(entry.text, note);
  if (unit instanceof Problem) return unit;
  const quantity = readWhole(oneLine(entry.quantity ?? ''), QUANTITY, 1);
  if (quantity instanceof Problem) return quantity;
  return Array.from({ length: quantity }, (_, at) => (at === 0 ? unit : structuredClone(unit)));
}

function readName(text: string, whose: 'lance' | 'force', warnings: string[]): string {
  const note: Note = (sentence) => warnings.push(sentence);
  noteUndecoded(text, note);
  return readLabel(oneLine(text), `The ${whose} name ${quoted(text)}`, note);
}

function readLance(group: Group, units: ForceUnit[], warnings: string[]): Lance {
  const name = readName(group.name, 'lance', warnings);
  const where = name === '' ? 'A lance without a name' : `Lance ${quoted(name)}`;
  return { name, units, ...readFormation(group, (sentence) => warnings.push(`${where}: ${sentence}`)) };
}

/** `mekbay-as-Iron-Herons-2026-08-01.csv` is the force `Iron-Herons`. */
function nameFromFile(fileName: string): string {
  return (fileName.split(/[/\\]/).at(-1) ?? '')
    .replace(/\.\w{1,5}$/, '')
    .replace(/^mekbay-as-(.+)-\d{4}-\d\d-\d\d$/, '$1')
    .replace(/^as-group-favorite-export-|^jeffs-battletech-tools-full-export.*/, '');
}

function noUnits(leftOut: string[], warnings: string[]): Refusal {
  if (leftOut.length === 0)
    return badFile('noUnits', ['The file holds no units.', ...warnings.slice(0, 1)].join(' '));
  const count = leftOut.length > 1 ? `None of the ${leftOut.length} units` : 'No unit';
  return badFile('noUnits', `${count} could be read. ${leftOut[0]}`);
}

export function assemble(draft: Draft, fileName: string): ReadForce | Refusal {
  const grouped = new Map<Group, ForceUnit[]>(draft.groups?.map((group) => [group, []]));
  const loose: ForceUnit[] = [];
  const warnings: string[] = [];
  const leftOut: string[] = [];
  let count = 0;
  for (const item of draft.items) {
    if (typeof item === 'string') {
      if (warnings.push(item) > FORCE_LIMITS.lines) return TOO_MANY_VALUES;
      continue;
    }
    const notes = [...(item.notes ?? [])];
    const units = unitsIn(item, (sentence) => notes.push(sentence));
    count += units instanceof Problem ? 1 : units.length;
    if (count > FORCE_LIMITS.units) return TOO_MANY_UNITS;
    if (units instanceof Problem) {
      const warning = placeOf(item) + LEFT_OUT + units.message;
      leftOut.push(warning);
      warnings.push(warning);
      continue;
    }
    if (notes.length > 0) warnings.push(`${placeOf(item)}: ${notes.join(' ')}`);
    const lance = item.group ? (grouped.get(item.group) ?? []) : loose;
    if (item.group) grouped.set(item.group, lance);
    lance.push(...units);
  }
  if (count === leftOut.length && (count > 0 || !draft.groups)) return noUnits(leftOut, warnings);

  const lances = [
    ...Array.from(grouped, ([group, units]) => readLance(group, units, warnings)),
    ...inFours(loose),
  ];
  const isExact = draft.groups !== undefined && lances.every((lance) => lance.name !== '');
  const name =
    readName(draft.name ?? '', 'force', warnings) || oneLine(nameFromFile(fileName)) || UNNAMED_FORCE;
  const format = readForceFormat(draft.forceFormat, (sentence) => warnings.push(`The format: ${sentence}`));
  return {
    format: draft.format,
    force: {
      name: shorten(name, FORCE_LIMITS.nameLength),
      lances: isExact ? lances : withDistinctNames(lances),
      ...(format && { format }),
    },
    warnings,
  };
}

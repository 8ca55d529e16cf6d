/** The old Master Unit List's QuickList JSON, and the fork that keeps the new site's units in the same fields. */

import { damageValue, fullName, joinDamage } from '../check/parts.ts';
import type { Note } from '../check/reading.ts';
import type { Draft, Entry } from '../draft.ts';
import { isTrue, type Json, listOf, objectOf, textOf, textsOf } from '../input/json.ts';

const KEYS = {
  size: 'BFSize',
  move: 'BFMove',
  overheat: 'BFOverheat',
  armor: 'BFArmor',
  structure: 'BFStructure',
  threshold: 'BFThreshold',
  specials: 'BFAbilities',
  basePoints: 'BFPointValue',
  tmm: 'BFTMM',
  year: 'DateIntroduced',
};

function damageOf(unit: Json, note: Note): string {
  const values = ['Short', 'Medium', 'Long', 'Extreme'].map((range) => {
    // The site misspells one key.
    const isMinimal = unit[`BFDamage${range}Min`] ?? (range === 'Extreme' && unit.BFDamageExtemeMin);
    return damageValue(textOf(unit[`BFDamage${range}`]), isTrue(isMinimal), note);
  });
  return joinDamage(values);
}

export function masterUnitEntry(value: unknown, where: string): Entry {
  const unit = objectOf(value);
  const notes: string[] = [];
  const text = {
    ...textsOf(unit, KEYS),
    // The fork's Name is the chassis alone.
    name:
      textOf(unit.Name).includes(textOf(unit.Variant).trim()) && !('MulUnitKey' in unit)
        ? textOf(unit.Name)
        : fullName(textOf(unit.Name), textOf(unit.Variant)),
    type: textOf(unit.BFType) || textOf(objectOf(unit.Type).Name),
    role: textOf(objectOf(unit.Role).Name),
    damage: damageOf(unit, (sentence) => notes.push(sentence)),
  };
  const fault = text.basePoints === '0' ? 'The Master Unit List has no Alpha Strike card for it.' : undefined;
  return { where, text, fault, notes };
}

function* entries(units: unknown[]): Generator<Entry> {
  for (const [at, unit] of units.entries()) yield masterUnitEntry(unit, `Unit ${at + 1}`);
}

/** The fork's packed form: `$k` names the columns, `$v` holds the rows, and the value of `$a` stands for an absent cell. */
function* packedEntries({ $k: columns, $v: rows, $a: absent }: Json): Generator<Entry> {
  // A column such as `Role.Name` is a field of an object.
  const paths = listOf(columns).map((column) => textOf(column).split('.'));
  for (const [at, row] of listOf(rows).entries()) {
    const cells = listOf(row);
    const fields = new Map<string, unknown>();
    for (const [column, cell] of cells.entries()) {
      const [field, inner] = paths[column] ?? [];
      if (field === undefined || cell === absent) continue;
      if (inner === undefined) fields.set(field, cell);
      else if (inner === 'Name') fields.set(field, { Name: cell });
    }
    const entry = masterUnitEntry(Object.fromEntries(fields), `Unit ${at + 1}`);
    if (cells.length > paths.length)
      entry.fault = `It has ${cells.length} values for ${paths.length} columns.`;
    yield entry;
  }
}

export function readMasterUnitList(json: unknown): Draft | null {
  const file = objectOf(json);
  if (listOf(file.$k).includes('BFPointValue'))
    return { format: 'masterUnitList', items: packedEntries(file) };
  const envelope = file.Units;
  const units = Array.isArray(json) ? json : [json];
  const isBare = units.some((unit) => 'BFPointValue' in objectOf(unit));
  if (!isBare && !Array.isArray(envelope)) return null;
  return { format: 'masterUnitList', items: entries(isBare ? units : listOf(envelope)) };
}

/** The old Master Unit List's QuickList JSON, and the fork that keeps the new site's units in the same fields. */

import { damageValue, fullName, joinDamage } from '../check/parts.ts';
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
};

function damageOf(unit: Json): string {
  const values = ['Short', 'Medium', 'Long', 'Extreme'].map((range) => {
    // The site misspells one key.
    const isMinimal = unit[`BFDamage${range}Min`] ?? (range === 'Extreme' && unit.BFDamageExtemeMin);
    return damageValue(textOf(unit[`BFDamage${range}`]), isTrue(isMinimal));
  });
  return joinDamage(values);
}

export function masterUnitEntry(value: unknown, where: string): Entry {
  const unit = objectOf(value);
  const text = {
    ...textsOf(unit, KEYS),
    // The fork's Name is the chassis alone.
    name:
      textOf(unit.Name).includes(textOf(unit.Variant).trim()) && !('MulUnitKey' in unit)
        ? textOf(unit.Name)
        : fullName(textOf(unit.Name), textOf(unit.Variant)),
    type: textOf(unit.BFType) || textOf(objectOf(unit.Type).Name),
    role: textOf(objectOf(unit.Role).Name),
    damage: damageOf(unit),
  };
  const fault = text.basePoints === '0' ? 'The Master Unit List has no Alpha Strike card for it.' : undefined;
  return { where, text, fault };
}

function* entries(units: unknown[]): Generator<Entry> {
  for (const [at, unit] of units.entries()) yield masterUnitEntry(unit, `Unit ${at + 1}`);
}

export function readMasterUnitList(json: unknown): Draft | null {
  const envelope = objectOf(json).Units;
  const units = Array.isArray(json) ? json : [json];
  const isBare = units.some((unit) => 'BFPointValue' in objectOf(unit));
  if (!isBare && !Array.isArray(envelope)) return null;
  return { format: 'masterUnitList', items: entries(isBare ? units : listOf(envelope)) };
}

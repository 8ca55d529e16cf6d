/** MekBay's `units.json`, and MegaMek's list of the same cards. Its CSV and XLSX exports are read as tables. */

import { ARC_WEAPONS } from '../../rules/unit/arcText.ts';
import { arcWeapon, fullName, joinArcs, joinDamage, NO_DAMAGE } from '../check/parts.ts';
import type { Draft, Entry } from '../draft.ts';
import { isObject, type Json, listOf, objectOf, textOf, textsOf } from '../input/json.ts';
import { unusedValues } from '../sheet/mekbayTable.ts';

const KEYS = {
  type: 'TP',
  size: 'SZ',
  move: 'MV',
  overheat: 'OV',
  armor: 'Arm',
  structure: 'Str',
  specials: 'specials',
  basePoints: 'PV',
  tmm: 'TMM',
};

function damageOf(value: unknown): string {
  if (!isObject(value)) return textOf(value);
  return joinDamage(['dmgS', 'dmgM', 'dmgL', 'dmgE'].map((key) => textOf(value[key])));
}

function arcsOf(card: Json): string {
  return joinArcs((side) => {
    const arc = objectOf(card[`${side.toLowerCase()}Arc`]);
    return [
      ...ARC_WEAPONS.map((weapon) => arcWeapon(weapon, damageOf(arc[weapon]))),
      textOf(arc.specials, ', '),
    ];
  });
}

/** MekBay keeps the card under `as`. MegaMek's list has the same fields beside the unit's name. */
function cardOf(unit: Json): Json | undefined {
  if (isObject(unit.as)) return unit.as;
  return 'TP' in unit && 'PV' in unit ? unit : undefined;
}

function* entries(units: unknown[]): Generator<Entry> {
  for (const [at, value] of units.entries()) {
    const unit = objectOf(value);
    const card = cardOf(unit) ?? {};
    const arcs = arcsOf(card);
    const text = {
      ...textsOf(card, KEYS),
      name: fullName(textOf(unit.chassis), textOf(unit.model)),
      role: textOf(unit.role),
      year: textOf(unit.year),
      damage: damageOf(card.dmg) || (arcs && NO_DAMAGE),
      threshold: card.usesTh === false ? '' : textOf(card.Th),
      arcs,
    };
    yield {
      where: `Unit ${at + 1}`,
      text,
      notes: unusedValues((flag) => card[flag] === false, {
        overheat: text.overheat,
        extreme: textOf(objectOf(card.dmg).dmgE),
      }),
      fault: cardOf(unit) ? undefined : 'It has no Alpha Strike card.',
    };
  }
}

export function readMekbayCatalog(json: unknown): Draft | null {
  const units = listOf(Array.isArray(json) ? json : objectOf(json).units);
  return units.some((unit) => cardOf(objectOf(unit)))
    ? { format: 'mekbayCatalog', items: entries(units) }
    : null;
}

/** MekBay's `units.json`. Its CSV and XLSX exports are read as tables. */

import { ARC_WEAPONS, arcWeapon, fullName, joinArcs, joinDamage, NO_DAMAGE } from '../check/parts.ts';
import type { Draft, Entry } from '../draft.ts';
import { isObject, type Json, listOf, objectOf, textOf, textsOf } from '../input/json.ts';

const KEYS = {
  type: 'TP',
  size: 'SZ',
  move: 'MV',
  overheat: 'OV',
  armor: 'Arm',
  structure: 'Str',
  specials: 'specials',
  basePoints: 'PV',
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

function* entries(units: unknown[]): Generator<Entry> {
  for (const [at, value] of units.entries()) {
    const unit = objectOf(value);
    const card = objectOf(unit.as);
    const arcs = arcsOf(card);
    const text = {
      ...textsOf(card, KEYS),
      name: fullName(textOf(unit.chassis), textOf(unit.model)),
      role: textOf(unit.role),
      damage: damageOf(card.dmg) || (arcs && NO_DAMAGE),
      threshold: card.usesTh === false ? '' : textOf(card.Th),
      arcs,
    };
    yield {
      where: `Unit ${at + 1}`,
      text,
      fault: isObject(unit.as) ? undefined : 'It has no Alpha Strike card.',
    };
  }
}

export function readMekbayCatalog(json: unknown): Draft | null {
  const units = listOf(Array.isArray(json) ? json : objectOf(json).units);
  return units.some((unit) => isObject(objectOf(unit).as))
    ? { format: 'mekbayCatalog', items: entries(units) }
    : null;
}

/** Pieces of a card that several formats store apart. */

import { fold, oneLine, quoted } from '../../common/text.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { ARC_WEAPONS } from '../../rules/unit/arcText.ts';
import type { Note } from './reading.ts';

export const RANGES = ['short', 'medium', 'long', 'extreme'] as const;
const ARC_SIDES = ['Front', 'Left', 'Right', 'Rear'] as const;

/** Large craft fire by arc, and have no damage of their own. */
export const NO_DAMAGE = '0/0/0';

/** Chassis and model, unless the first already ends with the second. */
export function fullName(chassis: string, model: string): string {
  const [first, second] = [oneLine(chassis), oneLine(model)];
  return ` ${first}`.endsWith(` ${second}`) ? first : `${first} ${second}`;
}

/** For formats that keep the star of `0*` in a flag beside the number. */
export function damageValue(value: string, isMinimal: boolean, note: Note): string {
  if (!isMinimal || value === MINIMAL) return value;
  if (Number(value) === 0) return MINIMAL;
  note(`A damage value is ${quoted(value)} but also marked as minimal (0*). The number is used.`);
  return value;
}

/** One value for each range, where a blank is 0. All blank is no damage at all, which the check refuses. */
export function joinDamage(values: readonly string[]): string {
  return values.every((value) => value === '') ? '' : values.map((value) => value || '0').join('/');
}

/** `CAP` and `1/1/-/-` make `CAP1/1/-/-`. Standard weapons go without a label. */
export function arcWeapon(weapon: string, damage: string): string {
  const label = ARC_WEAPONS.find((each) => each !== 'STD' && fold(each) === fold(weapon)) ?? '';
  return damage === '' ? '' : label + damage;
}

/** `Front: 3/3/1/-, CAP-/-/-/-, ENE | Rear: …`, from each side's parts. */
export function joinArcs(partsOf: (side: string) => string[]): string {
  return ARC_SIDES.flatMap((side) => {
    const parts = partsOf(side).filter((part) => part !== '');
    return parts.length > 0 ? `${side}: ${parts.join(', ')}` : [];
  }).join('|');
}

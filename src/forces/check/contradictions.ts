/** Values that are each sound, but cannot all be true of one unit. The table is the authority, so they stay, with a warning. */

import { list } from '../../common/words.ts';
import { parseSpecial } from '../../rules/abilities/specials.ts';
import { type Card, familyOf, tracksHeat, UNIT_TYPES, type UnitType } from '../../rules/card/card.ts';
import type { Condition } from '../../rules/card/condition.ts';
import { type MoveValue, parseMove } from '../../rules/card/move.ts';
import { NO_DAMAGE } from './parts.ts';

function typeOf({ type }: Card): string {
  return `type ${type} (${UNIT_TYPES[type].label})`;
}

/** A support vehicle may be an aircraft, an airship or a satellite. */
function mayFly(type: UnitType): boolean {
  return familyOf(type) === 'aerospace' || type === 'SV';
}

const BATTLEMECH_MOVES = ['', 'j', 's', 'g', 'qt', 'qw'];

function fitsType({ thrust, suffix }: MoveValue, type: UnitType): boolean {
  if (thrust) return mayFly(type);
  return type === 'BM' ? BATTLEMECH_MOVES.includes(suffix) : familyOf(type) !== 'aerospace';
}

/** The weapons that are listed with two different values. A turret's are its own. */
function weaponsListedTwice({ specials }: Card): string[] {
  const codes = [...new Set(specials)]
    .map(parseSpecial)
    .flatMap(({ kind, code }) => (kind === 'damage' ? code : []));
  return [...new Set(codes.filter((code, at) => codes.indexOf(code) < at))];
}

export function cardContradictions(card: Card): string[] {
  const { type, move, overheat, threshold, damage, arcs } = card;
  const twice = weaponsListedTwice(card);
  return [
    !parseMove(move, type)?.every((value) => fitsType(value, type)) &&
      `Move ${move} does not fit ${typeOf(card)}.`,
    overheat > 0 && !tracksHeat(type) && `OV is ${overheat}, but ${typeOf(card)} tracks no heat.`,
    overheat > 0 && damage === NO_DAMAGE && !arcs && `OV is ${overheat}, but it deals no damage.`,
    threshold !== undefined && !mayFly(type) && `Threshold is ${threshold}, but ${typeOf(card)} has none.`,
    twice.length > 0 && `Specials give different values for ${list(twice)}.`,
  ].filter((sentence) => sentence !== false);
}

export function conditionContradictions(card: Card, { heat, effects }: Condition): string[] {
  const hasMotive = effects.some((effect) => effect.startsWith('motive'));
  return [
    heat > 0 && !tracksHeat(card.type) && `Heat is ${heat}, but ${typeOf(card)} tracks none.`,
    hasMotive &&
      familyOf(card.type) !== 'vehicle' &&
      `It has motive damage, which ${typeOf(card)} cannot take.`,
  ].filter((sentence) => sentence !== false);
}

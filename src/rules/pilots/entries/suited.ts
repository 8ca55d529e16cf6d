import { familyOf, type UnitType } from '../../card/card.ts';
import { type MoveSuffix, THRUST_SUFFIXES } from '../../card/move.ts';
import type { Suited } from '../pilotAbility.ts';

export function ofTypes(label: string, ...types: UnitType[]): Suited {
  return { label, body: (type) => types.includes(type) };
}

export function withAny(label: string, ...wanted: string[]): Suited {
  return { label: `units with ${label}`, specials: (codes) => codes.some((code) => wanted.includes(code)) };
}

export function onThrust(type: UnitType, motive: MoveSuffix): boolean {
  return familyOf(type) === 'aerospace' || THRUST_SUFFIXES.includes(motive);
}

export const MECHS = ofTypes('BattleMechs and IndustrialMechs', 'BM', 'IM');
export const WALKERS = ofTypes("'Mechs and ProtoMechs", 'BM', 'IM', 'PM');
export const RIDERS = ofTypes('conventional infantry on beasts', 'CI');

export const FLIERS: Suited = {
  label: 'units that fly',
  body: (type, motive) => onThrust(type, motive) || motive === 'v' || motive === 'g',
};

export const ON_THE_GROUND: Suited = {
  label: 'ground units',
  body: (type, motive) => !onThrust(type, motive) && motive !== 'v',
};

export const STRIKE_CRAFT: Suited = {
  label: 'VTOLs, fighters and small craft',
  body: (type, motive) => motive === 'v' || ['AF', 'CF', 'SC'].includes(type),
};

import { degreesApart } from '../movement/arcs.ts';
import { PAGES } from '../pages.ts';
import { type Part, part, table } from '../working.ts';

export const WIND_FORCES = [0, 1, 2, 3, 4] as const;
export type WindForce = (typeof WIND_FORCES)[number];

/** Where the wind blows to, in the order of a 1D6, clockwise and 60° apart. */
export const WIND_DIRECTIONS = [
  'north',
  'north-east',
  'south-east',
  'south',
  'south-west',
  'north-west',
] as const;
export type WindDirection = (typeof WIND_DIRECTIONS)[number];

export interface Wind {
  direction: WindDirection;
  force: WindForce;
}

export interface WindRow {
  label: string;
  /** The 1D6 results that give it. */
  rolls: number[];
  weaponAttacks: number;
  ignition: number;
  driftInches: number;
  dissipation: number;
  /** The widest gap that a fire crosses. Null: it does not spread at all. */
  jumpInches: number | null;
}

export const WIND = table<Record<WindForce, WindRow>>('Wind', PAGES.fire, {
  0: {
    label: 'Calm',
    rolls: [1, 2],
    weaponAttacks: 0,
    ignition: 0,
    driftInches: 0,
    dissipation: 0,
    jumpInches: null,
  },
  1: {
    label: 'Force 1',
    rolls: [3],
    weaponAttacks: 0,
    ignition: 0,
    driftInches: 2,
    dissipation: 0,
    jumpInches: 2,
  },
  2: {
    label: 'Force 2',
    rolls: [4],
    weaponAttacks: 0,
    ignition: 1,
    driftInches: 4,
    dissipation: 1,
    jumpInches: 4,
  },
  3: {
    label: 'Force 3',
    rolls: [5],
    weaponAttacks: 1,
    ignition: 2,
    driftInches: 6,
    dissipation: 2,
    jumpInches: 6,
  },
  4: {
    label: 'Storm',
    rolls: [6],
    weaponAttacks: 2,
    ignition: 4,
    driftInches: 6,
    dissipation: 5,
    jumpInches: 8,
  },
});

export const SPREAD_ARC_DEGREES = 120;

/** The weather and the state of the ground, with their names on screen. */
export const CONDITION_LABELS = {
  rain: 'Rain',
  snow: 'Snow',
  torrentialRain: 'Torrential rain',
  blizzard: 'Blizzard',
  cold: 'Cold',
  hot: 'Hot',
  thinAir: 'Thin air',
  traceAir: 'Trace air',
  thickAir: 'Thick air',
  plantedField: 'Planted field',
  deepSnow: 'Deep snow',
  ice: 'Ice',
  mud: 'Mud',
  swamp: 'Swamp',
  vacuum: 'Vacuum',
  underwater: 'Underwater',
} as const;

export type FieldCondition = keyof typeof CONDITION_LABELS;
export const FIELD_CONDITIONS = Object.keys(CONDITION_LABELS) as FieldCondition[];

export interface ConditionRow {
  /** A row counts once, however many of these hold. */
  anyOf: FieldCondition[];
  /** Null: nothing burns. */
  ignition: number | null;
  weaponAttacks: number;
}

export const CONDITIONS = table<readonly ConditionRow[]>('Conditions', PAGES.fire, [
  { anyOf: ['rain', 'snow'], ignition: 1, weaponAttacks: 1 },
  { anyOf: ['torrentialRain', 'blizzard'], ignition: 2, weaponAttacks: 2 },
  { anyOf: ['cold'], ignition: 1, weaponAttacks: 0 },
  { anyOf: ['hot'], ignition: -2, weaponAttacks: 0 },
  { anyOf: ['thinAir'], ignition: 3, weaponAttacks: 0 },
  { anyOf: ['traceAir'], ignition: 5, weaponAttacks: 0 },
  { anyOf: ['thickAir'], ignition: -2, weaponAttacks: 0 },
  { anyOf: ['plantedField'], ignition: -2, weaponAttacks: 0 },
  { anyOf: ['deepSnow'], ignition: 3, weaponAttacks: 0 },
  { anyOf: ['ice'], ignition: 4, weaponAttacks: 0 },
  { anyOf: ['mud', 'swamp'], ignition: 5, weaponAttacks: 0 },
  { anyOf: ['vacuum', 'underwater'], ignition: null, weaponAttacks: 0 },
]);

export interface Weather {
  windForce?: WindForce;
  conditions?: readonly FieldCondition[];
}

/** The rows that hold, each under the name of the condition that brought it in. */
export function conditionsInForce({ conditions = [] }: Weather): (ConditionRow & { label: string })[] {
  return CONDITIONS.rows.flatMap((row) => {
    const held = row.anyOf.find((condition) => conditions.includes(condition));
    return held ? [{ ...row, label: CONDITION_LABELS[held] }] : [];
  });
}

function weatherParts(weather: Weather, column: 'ignition' | 'weaponAttacks'): Part[] {
  const wind = part('Wind', WIND.rows[weather.windForce ?? 0][column]);
  return [wind, ...conditionsInForce(weather).map((row) => part(row.label, row[column] ?? 0))];
}

export function weatherAttackParts(weather: Weather): Part[] {
  return weatherParts(weather, 'weaponAttacks');
}

export function weatherIgnitionParts(weather: Weather): Part[] {
  return weatherParts(weather, 'ignition');
}

/** The wind that two 1D6 give. */
export function rolledWind(directionDie: number, forceDie: number): Wind {
  const direction = WIND_DIRECTIONS[directionDie - 1];
  const force = WIND_FORCES.find((each) => WIND.rows[each].rolls.includes(forceDie));
  if (direction === undefined || force === undefined) throw new RangeError('A die shows 1 to 6.');
  return { direction, force };
}

/** In inches: x to the east, y to the north. */
export interface Point {
  x: number;
  y: number;
}

/** In degrees, clockwise from north. */
export function bearingOf(direction: WindDirection): number {
  return WIND_DIRECTIONS.indexOf(direction) * 60;
}

export function downwindOf({ x, y }: Point, direction: WindDirection, inches: number): Point {
  const radians = (bearingOf(direction) * Math.PI) / 180;
  // Thousandths of an inch keep stored points short, and the same on every device.
  const tidy = (value: number): number => Math.round(value * 1000) / 1000 || 0;
  return { x: tidy(x + inches * Math.sin(radians)), y: tidy(y + inches * Math.cos(radians)) };
}

/** Whether a place lies in the arc into which a fire may spread. The fire's own spot has no bearing, and does not. */
export function isDownwind(fire: Point, place: Point, direction: WindDirection): boolean {
  if (place.x === fire.x && place.y === fire.y) return false;
  const bearing = (Math.atan2(place.x - fire.x, place.y - fire.y) * 180) / Math.PI;
  return Math.round(degreesApart(bearing, bearingOf(direction))) <= SPREAD_ARC_DEGREES / 2;
}

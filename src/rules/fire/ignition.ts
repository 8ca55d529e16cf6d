import { chanceOf } from '../dice.ts';
import { PAGES } from '../pages.ts';
import {
  type Impossible,
  impossible,
  override,
  type Part,
  part,
  type Ruling,
  sum,
  table,
  type Working,
} from '../working.ts';
import { TERRAIN, type Terrain } from './terrain.ts';
import { conditionsInForce, type Weather, WIND, weatherIgnitionParts } from './weather.ts';

/** A gap counts for every this much of it, or part. */
export const GAP_STEP_INCHES = 2;

/** Wind and conditions have tables of their own. */
export const IGNITION_MODIFIERS = table('Ignition modifiers', PAGES.fire, {
  heatWeapon: { label: 'HT', value: -2, text: 'The attacker has HT' },
  indirect: { label: 'Indirect fire', value: 1, text: 'The attack was indirect' },
  spread: { label: 'Spreading', value: 1, text: 'A fire spreads downwind, against the deliberate number' },
  gap: { label: 'Gap', value: 3, text: 'For every 2", or part, of unburnable ground that it crosses' },
});

export interface Fuel extends Weather {
  terrain: Terrain;
  /** A target number that the table has set. */
  override?: number;
}

export interface Ignition extends Fuel {
  deliberate: boolean;
  heatWeapon?: boolean;
  indirect?: boolean;
  inferno?: boolean;
}

export interface Spread extends Fuel {
  gapInches?: number;
}

/** The 2D6 total that lights a fire. */
export interface IgnitionNumber extends Working {
  /** Inferno: no roll is made. */
  automatic: boolean;
  chance: number;
}

function ignitionPart(name: keyof typeof IGNITION_MODIFIERS.rows, times: number | boolean = 0): Part {
  const { label, value } = IGNITION_MODIFIERS.rows[name];
  return part(label, value * Number(times));
}

function fireproof(fuel: Fuel): Impossible | null {
  const smothered = conditionsInForce(fuel).find((row) => row.ignition === null);
  if (smothered) return impossible('nothingBurns', `${smothered.label}: nothing burns.`);
  const { label, ignites } = TERRAIN.rows[fuel.terrain];
  return ignites === 'never' ? impossible('nothingBurns', `${label} never burn.`) : null;
}

function numberToLight(
  fuel: Fuel,
  how: 'deliberate' | 'accidental',
  modifiers: Part[],
): Ruling<IgnitionNumber> {
  const { label, ignites } = TERRAIN.rows[fuel.terrain];
  if (typeof ignites === 'string') return impossible('infernoOnly', `${label}: only inferno burns there.`);
  const computed = sum(part(label, ignites[how]), ...modifiers, ...weatherIgnitionParts(fuel));
  const number = override(computed, fuel.override);
  if (number.total > 12) return impossible('tooHard', `It would take ${number.total} on 2D6 to catch fire.`);
  return { allowed: true, ...number, automatic: false, chance: chanceOf(number.total) };
}

export function ignitionNumber(ignition: Ignition): Ruling<IgnitionNumber> {
  const bar = fireproof(ignition);
  if (bar) return bar;
  if (ignition.inferno) return { allowed: true, ...sum(part('Inferno', 0)), automatic: true, chance: 1 };
  const modifiers = [
    ignitionPart('heatWeapon', ignition.heatWeapon),
    ignitionPart('indirect', ignition.indirect),
  ];
  return numberToLight(ignition, ignition.deliberate ? 'deliberate' : 'accidental', modifiers);
}

/** For one piece of terrain downwind of a fire. */
export function spreadNumber(spread: Spread): Ruling<IgnitionNumber> {
  const { windForce = 0, gapInches = 0 } = spread;
  const { jumpInches } = WIND.rows[windForce];
  if (!(gapInches >= 0)) return impossible('badDistance', 'A gap is 0" or more.');
  if (jumpInches === null) return impossible('calm', 'A fire does not spread in a calm.');
  if (gapInches > jumpInches)
    return impossible('gapTooWide', `In this wind a fire jumps ${jumpInches}" at most.`);
  const modifiers = [ignitionPart('spread', 1), ignitionPart('gap', Math.ceil(gapInches / GAP_STEP_INCHES))];
  return fireproof(spread) ?? numberToLight(spread, 'deliberate', modifiers);
}

/** Whether a bare 2D6 total lights the fire. */
export function catchesFire(number: IgnitionNumber, dice: number): boolean {
  return number.automatic || dice >= number.total;
}

export function isNearMiss(missedBy: number): boolean {
  return missedBy === 1 || missedBy === 2;
}

export interface StrayShot {
  missedBy?: number;
  partialCover?: boolean;
  areaEffect?: boolean;
  indirect?: boolean;
}

/** Whether an attack may set terrain alight by accident. */
export function accidentRollDue({ missedBy = 0, partialCover, areaEffect, indirect }: StrayShot): boolean {
  return Boolean(areaEffect || (indirect && missedBy > 0) || (partialCover && isNearMiss(missedBy)));
}

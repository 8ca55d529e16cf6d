import type { RangeBand } from '../attack/attack.ts';
import { table } from '../working.ts';

/** From the lowest up. */
export const ALTITUDE_NAMES = ['low', 'middle', 'high', 'extreme'] as const;
export type Altitude = (typeof ALTITUDE_NAMES)[number];

/** Only aerospace units fight at Extreme range. */
export type AirBand = RangeBand | 'extreme';

export interface AltitudeRow {
  label: string;
  /** What it adds to a distance from the ground. */
  inches: number;
  /** Of its own attacks on the ground. */
  band: AirBand;
  strafes: boolean;
  bombing: 'dive' | 'altitude';
}

export const ALTITUDES = table<Record<Altitude, AltitudeRow>>('Altitudes', '180–183', {
  low: { label: 'Low', inches: 6, band: 'short', strafes: true, bombing: 'dive' },
  middle: { label: 'Middle', inches: 12, band: 'medium', strafes: false, bombing: 'dive' },
  high: { label: 'High', inches: 30, band: 'long', strafes: false, bombing: 'altitude' },
  extreme: { label: 'Extreme', inches: 48, band: 'extreme', strafes: false, bombing: 'altitude' },
});

/** Stands in for an altitude that nobody has given. A number that rests on it says so. */
export const ASSUMED_ALTITUDE: Altitude = 'low';

/** How many steps `one` is above `other`. Negative when it is below. */
export function stepsAbove(one: Altitude, other: Altitude): number {
  return ALTITUDE_NAMES.indexOf(one) - ALTITUDE_NAMES.indexOf(other);
}

/** Null is the ground. */
export function lowerBy(altitude: Altitude, steps: number): Altitude | null {
  return ALTITUDE_NAMES[ALTITUDE_NAMES.indexOf(altitude) - steps] ?? null;
}

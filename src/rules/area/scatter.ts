/** Where a blast lands (p. 47). */

import type { Procedure } from '../dice.ts';
import type { Working } from '../working.ts';

export const SCATTER_ORIGINS = ['north', 'flight'] as const;

export interface Scattering {
  inchesPerPoint: number;
  /** What direction 1 is. */
  from: (typeof SCATTER_ORIGINS)[number];
  /** It can go only in directions 6, 1 and 2. */
  forwardOnly?: boolean;
}

export const USUAL_SCATTER: Scattering = { inchesPerPoint: 2, from: 'north' };

export interface Scatter {
  inches: number;
  /** From 1 to 6, clockwise. */
  direction: number;
  from: Scattering['from'];
}

export interface Landing {
  hit: boolean;
  natural12: boolean;
  /** Null when it lands where it was aimed. */
  scatter: Scatter | null;
}

export const DEGREES_A_DIRECTION = 60;
const FORWARD = [6, 6, 1, 1, 2, 2];

const DIRECTION_NAMES: Record<Scattering['from'], readonly string[]> = {
  north: ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'],
  flight: ['ahead', 'ahead and right', 'behind and right', 'behind', 'behind and left', 'ahead and left'],
};

function scatterOf(scattering: Scattering, missedBy: number, die: number): Scatter {
  const { inchesPerPoint, from, forwardOnly } = scattering;
  return { inches: missedBy * inchesPerPoint, direction: (forwardOnly && FORWARD[die - 1]) || die, from };
}

/** `6" south-east`. */
export function describeScatter({ inches, direction, from }: Scatter): string {
  return `${inches}" ${DIRECTION_NAMES[from][direction - 1]}`;
}

/** Without a `number` it lands on the point. One over 12 is still rolled, for the distance. */
export function* landing(scattering: Scattering, number: Working | null): Procedure<Landing> {
  const needs = number?.total ?? 0;
  const roll = needs > 2 ? yield { purpose: 'toHit', dice: 2, label: 'To hit', needs } : undefined;
  if (roll === undefined || roll >= needs) {
    yield { text: 'On target', ...(number && { working: number }) };
    return { hit: true, natural12: roll === 12, scatter: null };
  }
  yield { text: `Missed by ${needs - roll}`, ...(number && { working: number }) };
  const die = yield { purpose: 'scatter', dice: 1, label: 'Scatter direction' };
  const scatter = scatterOf(scattering, needs - roll, die);
  yield { text: `It scatters ${describeScatter(scatter)}` };
  return { hit: false, natural12: false, scatter };
}

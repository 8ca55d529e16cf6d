import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { PAGES } from '../pages.ts';
import type { RuleSwitches } from '../switches.ts';
import { part, sum, table, type Working } from '../working.ts';
import { type Point, WIND, type WindForce } from './weather.ts';

export const SMOKE_DENSITIES = ['light', 'heavy'] as const;
export type SmokeDensity = (typeof SMOKE_DENSITIES)[number];

/** Smoke blocks sight like woods of the same density. The worst smoke and the worst woods both count. */
export const SMOKE = table<Record<SmokeDensity, { label: string; heightInches: number; modifier: number }>>(
  'Smoke',
  PAGES.fire,
  {
    light: { label: 'Light smoke', heightInches: 2, modifier: 1 },
    heavy: { label: 'Heavy smoke', heightInches: 4, modifier: 2 },
  },
);

/** A fire, a cloud and a trail are all this wide. */
export const MARKER_INCHES = 2;
/** The longest trail, and the farthest that a cloud drifts. */
export const SMOKE_REACH_INCHES = 6;
/** Smoke goes in the second End Phase after the one in which its fire went out. */
export const SMOKE_LINGERS_ROUNDS = 2;

export const SMOKE_NOTES = table('Smoke', PAGES.fire, {
  shape: `A fire is a marker ${MARKER_INCHES}" across. Its smoke stands over it, and trails downwind as wide and at most ${SMOKE_REACH_INCHES}" long.`,
});

/** The smoke of a smoke round, which has no fire. */
export interface Cloud {
  id: string;
  density: SmokeDensity;
  /** From where it landed. */
  offset: Point;
}

export function smokeRound(id: string, launcherDamage: DamageValue): Cloud {
  const density = launcherDamage === MINIMAL || launcherDamage < 3 ? 'light' : 'heavy';
  return { id, density, offset: { x: 0, y: 0 } };
}

/** The bare 2D6 total that dissipates smoke. */
export function dissipationNumber(windForce: WindForce): Working {
  return sum(part('Dissipation', 10), part('Wind', -WIND.rows[windForce].dissipation));
}

/** What a successful dissipation roll leaves. */
export function dissipated(density: SmokeDensity, rules: RuleSwitches): SmokeDensity | null {
  return rules.dissipation === 'thins' && density === 'heavy' ? 'light' : null;
}

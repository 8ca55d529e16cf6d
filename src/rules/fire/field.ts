import type { Harm } from '../damage/resolve.ts';
import { PAGES } from '../pages.ts';
import type { Combatant } from '../unit/facts.ts';
import { table } from '../working.ts';
import type { MarkerChange } from './changes.ts';
import type { Fire } from './fire.ts';
import type { Cloud } from './smoke.ts';
import type { Piece } from './terrain.ts';
import type { Exposure, FireEffect, Firefighters } from './units.ts';
import type { FieldCondition, Wind } from './weather.ts';

export const FIRE_STEPS = table('Fire in the End Phase', PAGES.fire, {
  firefighting: {
    label: 'Firefighting',
    text: 'Infantry and FF units that gave up their attack roll to put a fire out.',
  },
  units: { label: 'Units in fire', text: 'Each takes its heat or damage.' },
  dissipation: {
    label: 'Dissipation',
    text: "Roll for each trail, and each smoke without a fire: 10 or more with the wind's bonus. Smoke over a live fire stays.",
  },
  drift: {
    label: 'Drift',
    text: 'Trails grow downwind, to 6" at most. A cloud moves whole, and is gone beyond 6".',
  },
  spread: {
    label: 'Spread',
    text: 'A fire from an earlier round rolls for each piece within 120° downwind.',
  },
  newSmoke: {
    label: 'New smoke',
    text: 'Smoke rises over each fire that has none, unless it has only just spread there.',
  },
  burning: {
    label: 'Burning',
    text: 'Each fire takes 2 off its TF or CF, and goes out at 0; with none, after one full round. Its smoke goes two End Phases later.',
  },
});

export const FIRE_NOTES = table('Starting and stopping fires', PAGES.fire, {
  deliberate:
    'On purpose: hit the terrain, which takes the damage as usual, then roll 2D6 against its first number. Over 12, it cannot burn.',
  accidental:
    'By accident: roll against the second number when a shot misses a unit in partial cover by 1 or 2, or when an area attack or missed indirect fire lands on terrain.',
  inferno: 'Inferno needs no roll and makes heavy smoke. It fails only in vacuum, underwater and on rapids.',
  wind: 'Choose the wind, or roll 1D6 for its direction and 1D6 for its force. Force 0 is a calm, in which no fire spreads; 4 is a storm.',
  smokeRounds: 'Smoke rounds place a 2" cloud: heavy from a launcher of 3 damage or more, otherwise light.',
  units:
    'A unit in fire during Movement gains 1 heat, or takes 1 damage if it tracks none. A large unit takes 1 damage for every 2" of it that touch fire. FR units ignore fire.',
  blast: 'An area attack of 4 or more damage puts out the fire under it, except for inferno.',
  infantry: 'Infantry touching a fire put it out on 10 or more, with +1 for each further unit.',
  ff: 'An FF unit within 2" needs 8 or more: 1 easier for each earlier round and each further unit, 3 easier at most.',
});

/** Everything on the table that burns, smokes or blows. */
export interface Field {
  wind: Wind;
  conditions?: readonly FieldCondition[];
  fires: readonly Fire[];
  clouds: readonly Cloud[];
}

export function mapById<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** A trail lies in the wind's direction, so a calm keeps the direction in which the trails were left. */
export function windAfter({ wind, fires }: Field, next: Wind): Wind {
  const trailing = fires.some(({ smoke }) => smoke?.trailInches);
  return next.force === 0 && trailing ? { direction: wind.direction, force: 0 } : next;
}

/** A piece of terrain downwind of a fire. If it catches, the new fire takes its id. */
export interface Downwind extends Piece {
  id: string;
  fireId: string;
  gapInches?: number;
  /** Of this piece, besides those of the whole field. */
  conditions?: readonly FieldCondition[];
  override?: number;
}

export interface UnitInFire extends Exposure {
  id: string;
  unit: Combatant;
  /** When it is given, a fire that was lit only in this round does not count. */
  fireId?: string;
}

/** What the players tell the End Phase. */
export interface FireRound {
  round: number;
  firefighting?: readonly (Firefighters & { fireId: string })[];
  units?: readonly UnitInFire[];
  downwind?: readonly Downwind[];
  /** Dissipation numbers that the table has set, by the id of a fire or cloud. */
  dissipationOverrides?: Readonly<Record<string, number>>;
  /** The game rolls the wind again at the end of every round. */
  shiftingWind?: boolean;
}

export interface BurntUnit extends FireEffect {
  id: string;
  /** For its `HeatRound`. */
  inFire: boolean;
  harm: Harm;
}

/** Something to change on the table. `subject` is the id of a fire or cloud, or `wind`. */
export interface TableChange {
  subject: string;
  facts: MarkerChange[];
  /** The same in words, to follow its label: `extend the smoke to 4" north-east`. */
  text: string;
}

export interface FireOutcome {
  /** Fires that are out stay in it, for their smoke and what is left of their terrain. */
  field: Field;
  units: BurntUnit[];
  changes: TableChange[];
}

/** What an entry of the ability table may say. The engine calls the hooks and asks for the traits, and names no special. */

import type { GunFacts } from '../artillery/guns.ts';
import type { Engagement, RangeBand } from '../attack/attack.ts';
import type { Modifier } from '../attack/modifiers.ts';
import type { Critical } from '../damage/critical.ts';
import type { UnitFacts } from '../unit/facts.ts';
import type { HeatLevel } from '../unit/heat.ts';
import type { Abilities } from './abilities.ts';
import type { SpecialCode } from './table.ts';

/** A class of equipment that a general rule asks about. Any special that names one is treated like the others that do. */
export type Trait =
  | 'advancedFireControl'
  | 'amphibiousInfantry'
  | 'amphibiousVehicle'
  | 'antiMech'
  | 'ballistic'
  | 'basicFireControl'
  | 'bombRack'
  | 'clearsWoods'
  | 'energyOnly'
  | 'firefighter'
  | 'fireproof'
  | 'flak'
  | 'heatWeapon'
  | 'indirectWeapon'
  | 'large'
  | 'longRangeOverheat'
  | 'meleeWeapon'
  | 'missiles'
  | 'rearWeapon'
  | 'cargo'
  | 'climber'
  | 'combustionEngine'
  | 'cutsReflective'
  | 'forwardObserver'
  | 'headquarters'
  | 'longRangeIndirect'
  | 'myomerWeakness'
  | 'obliqueArtillery'
  | 'offRoad'
  | 'omni'
  | 'paratroops'
  | 'probe'
  | 'recon'
  | 'resistsPiercing'
  | 'runsHot'
  | 'sandproof'
  | 'sealed'
  | 'searchlight'
  | 'stealth'
  | 'surfaceSwimmer'
  | 'torpedoes'
  | 'underwaterDrive'
  | 'veryLarge'
  | 'watertight';

/** A target's defences apply in this order (p. 51), and within a stage in the order of their codes. */
export type DamageStage = 'multiply' | 'subtract';

/** When a reminder matters. `attack` is the unit's own; `targeted` is one on it. */
export const MOMENTS = ['setup', 'initiative', 'movement', 'attack', 'targeted', 'end'] as const;
export type Moment = (typeof MOMENTS)[number];

/** The classes of jamming field. Any field that is neither of the others is `ECM`. */
export const JAMMERS = ['ECM', 'AECM', 'NOVA'] as const;
export type Jammer = (typeof JAMMERS)[number];

export interface NetworkGear {
  /** Only gear of one kind links up. */
  kind: 'c3' | 'improved' | 'nova';
  role: 'master' | 'slave' | 'standby' | 'peer';
  jammedBy: readonly Jammer[];
}

/** An attack that deals no damage, and comes on top of the unit's own. */
export interface ExtraWeapon {
  upTo: RangeBand;
  effect: 'designate' | 'beacon' | 'shock';
  /** What a shock adds to its 2D6 against this target. Null when the target is immune. */
  shock?: (target: UnitFacts, shot: Engagement) => number | null;
}

/** How a unit rides on the outside of another. */
export interface Clamp {
  on: 'omni' | 'mechOrVehicle' | 'battleMech';
  /** How many such riders one carrier takes. */
  most: number;
  /** The Move that each takes from its carrier, and from one with OMNI. */
  slowsInches: number;
  slowsOmniInches: number;
}

/** The places where a paper player is asked for a unit's specials. */
export type PaperQuestion =
  'shooting' | 'striking' | 'shotAt' | 'struck' | 'critical' | 'motive' | 'inFire' | 'moving';

/** How a unit carries a special. */
export interface Fitting {
  /** The number of a special such as JMPS2, or 0. */
  rating: number;
  inTurret: boolean;
}

/** Gives the new total. The engine records the difference under the special's code. */
export type Adjustment = (total: number, shot: Engagement, fitting: Fitting) => number;

/** A modifier to the target number: a fixed row that may apply, or an amount that is worked out. */
export type ToHit =
  | { modifier: Modifier; when?: (shot: Engagement) => boolean }
  | { weaponsOnly: boolean; amount: (shot: Engagement) => number };

/** What changes play. An entry with none of these is a reminder, and is left to the players. */
export interface Hooks {
  traits?: readonly Trait[];
  /** Specials that count for nothing beside this one. */
  supersedes?: readonly SpecialCode[];
  network?: NetworkGear;
  field?: { jammer: Jammer; inches: number };
  extra?: ExtraWeapon;
  artillery?: GunFacts;
  clamp?: Clamp;
  /** The room that it has for infantry, in CAR. */
  infantryRoom?: (rating: number) => number;
  /** Armor that it regains in an End Phase. */
  regainsArmor?: number;
  asAttacker?: {
    toHit?: ToHit;
    /** The damage of a physical attack that follows from Size. */
    blow?: Adjustment;
  };
  asTarget?: {
    toHit?: ToHit;
    /** Added to its movement modifier after a jump. */
    jumpModifier?: (fitting: Fitting) => number;
    /** Added to its TMM after a move under water. */
    submergedModifier?: (fitting: Fitting) => number;
    damage?: Partial<Record<DamageStage, Adjustment>>;
    /** The damage that its own Death From Above does to it. */
    landing?: Adjustment;
    /** The heat of an HT attack. */
    heat?: Adjustment;
  };
  criticals?: {
    /** Rolls that any damage earns. */
    extraRolls?: number;
    /** Rolls that one use cancels. */
    cancelledRolls?: number;
    rollModifier?: (unit: UnitFacts, attacker: Abilities) => number;
    /** What a modified roll over 12 is. */
    overTwelve?: Critical['result'];
    /** What an Ammo Hit does, in place of destroying the unit. */
    ammoHit?: Pick<Critical, 'text'> & Partial<Pick<Critical, 'extraDamage' | 'rollsAgain'>>;
  };
  motiveModifier?: number;
  controlModifier?: number;
  /** The change to its ground Move at a level of heat, in place of the usual one. */
  heatMove?: (level: HeatLevel) => number;
  /** Its rating after so many hits that halve TMM. */
  wornRating?: (rating: number, halvings: number) => number;
}

export interface Ability {
  name: string;
  text: string;
  /** Where the rule that it changes is found. */
  pages: string;
  /** It is printed with damage values, as in `LRM1/2/2`. */
  hasDamageValues?: true;
  /** A dash stands before its number, as in `ARTAIS-1`. */
  dashed?: true;
  /** How often it works. `rating` is its number on the card, or 1 when it has none. */
  uses?: { count: number | 'rating'; per: 'game' | 'round' };
  /** When the players have something to do about it. `text` is needed only where the app does the rest. */
  reminder?: { at: readonly Moment[]; text?: string };
  /** Where paper players are offered it, with the rating that the offer assumes if it takes one. */
  offered?: Partial<Record<PaperQuestion, true | number>>;
  /** It works only while the unit has armor, so paper players are asked whether any is left. */
  needsArmor?: true;
  hooks?: Hooks;
}

/** What an entry of the ability table may say. The engine calls the hooks and asks for the traits, and names no special. */

import type { Engagement } from '../attack/attack.ts';
import type { Modifier } from '../attack/modifiers.ts';
import type { Critical } from '../damage/critical.ts';
import type { HeatLevel } from '../unit/heat.ts';
import type { SpecialCode } from './table.ts';

/** A class of equipment that a general rule asks about. Any special that names one is treated like the others that do. */
export type Trait =
  | 'advancedFireControl'
  | 'amphibiousInfantry'
  | 'amphibiousVehicle'
  | 'antiMech'
  | 'ballistic'
  | 'basicFireControl'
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
  | 'rearWeapon';

/** A target's defences apply in this order, and within a stage in the order of their codes. */
export const DAMAGE_STAGES = ['subtract', 'reflect', 'halve'] as const;

/** The places where a paper player is asked for a unit's specials. */
export type PaperQuestion = 'shooting' | 'striking' | 'shotAt' | 'struck' | 'critical' | 'motive' | 'inFire';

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
  /** How often it works in a game. */
  uses?: number;
  asAttacker?: {
    toHit?: ToHit;
    /** The damage of a physical attack that follows from Size. */
    blow?: Adjustment;
  };
  asTarget?: {
    toHit?: ToHit;
    /** Added to its movement modifier after a jump. */
    jumpModifier?: (fitting: Fitting) => number;
    damage?: { stage: (typeof DAMAGE_STAGES)[number]; apply: Adjustment };
    /** The heat of an HT attack. */
    heat?: Adjustment;
  };
  criticals?: {
    /** Rolls that any damage earns. */
    extraRolls?: number;
    /** Rolls that one use cancels. */
    cancelledRolls?: number;
    rollModifier?: number;
    /** What an Ammo Hit does, in place of destroying the unit. */
    ammoHit?: Pick<Critical, 'text'> & Partial<Pick<Critical, 'extraDamage' | 'rollsAgain'>>;
  };
  motiveModifier?: number;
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
  /** Where paper players are offered it, with the rating that the offer assumes if it takes one. */
  offered?: Partial<Record<PaperQuestion, true | number>>;
  /** It works only while the unit has armor, so paper players are asked whether any is left. */
  needsArmor?: true;
  hooks?: Hooks;
}

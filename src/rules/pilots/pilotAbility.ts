/** What an entry of the table of pilot abilities may say. The engine calls the hooks, and names no ability. */

import type { Moment, PaperQuestion } from '../abilities/ability.ts';
import type { Engagement, RangeBand } from '../attack/attack.ts';
import type { UnitType } from '../card/card.ts';
import type { MoveSuffix } from '../card/move.ts';
import type { MoveTerrain } from '../movement/cost.ts';

/** The units that an ability works for. Whatever is left out is no limit. */
export interface Suited {
  /** As it ends the sentence "It is for …". */
  label: string;
  body?: (type: UnitType, motive: MoveSuffix) => boolean;
  specials?: (codes: readonly string[]) => boolean;
}

/** A general rule that an ability bends, where the rule itself does the work. */
export type PilotTrait =
  | 'crossCountry'
  | 'enrages'
  | 'forcesControlRoll'
  | 'forwardObserver'
  | 'glancingHit'
  | 'halfClimb'
  | 'headhunter'
  | 'heatTolerant'
  | 'improvisesClub'
  | 'intimidates'
  | 'nightSight'
  | 'obliqueArtillery'
  | 'resolute'
  | 'shrugsOffMpHit'
  | 'stalks'
  | 'strikesTwice';

/** What a pilot adds to a sum. `chosen` says that the table answered yes to the entry's question. */
export type PilotAmount = (shot: Engagement, chosen: boolean) => number;

/** What changes play. An entry with none of these is a reminder, and is left to the players. */
export interface PilotHooks {
  traits?: readonly PilotTrait[];
  /** Specials that the unit counts as having. */
  countsAs?: readonly string[];
  /** A question that only the table can answer, put only `when` it could change the attack. */
  asks?: { of: 'attacker' | 'target'; label: string; when: (shot: Engagement) => boolean };
  /** Gives the new range modifier. `pick` is the band that was picked with the ability. */
  range?: (modifier: number, band: RangeBand | 'extreme', pick: string | undefined) => number;
  /** Its blows use the unit's Short damage, so a paper attacker is asked for that. */
  usesShortDamage?: true;
  /** The range hook is for direct fire alone. */
  directFireOnly?: true;
  /** The labels of the weather or light whose modifier is 1 less, for each pick. */
  atHomeIn?: Readonly<Record<string, readonly string[]>>;
  toHit?: PilotAmount;
  toHitIt?: PilotAmount;
  addsDamage?: PilotAmount;
  takesLess?: PilotAmount;
  /** Its damage value is halved, down to 1 at the least. */
  halvesDamage?: (shot: Engagement, chosen: boolean) => boolean;
  /** The margin of success from which a hit earns an extra critical roll. Null when none does. */
  criticalFrom?: (shot: Engagement, chosen: boolean) => number | null;
  /** `sprintInches` goes on the sprint that the unit would have had without `inches`. */
  move?: { inches: number; sprintInches?: number; thrust?: number };
  /** What a move wholly on paving or ice gains. */
  paved?: { inches: number; sprintInches: number };
  /** Inches off the extra cost of each inch. */
  saves?: Partial<Record<MoveTerrain | 'climb', number>>;
  /** What it takes off the +2 of a Control Roll. Of several, the best counts. */
  easesControl?: number;
  /** Whose rolls it has made again. */
  rerolls?: 'own' | 'enemy' | 'initiative';
}

export interface PilotAbility {
  /** In points, which count against the pilot's limit and cost no PV. With `levels`, for each level. */
  cost: number;
  text: string;
  pages: string;
  suits?: Suited;
  /** It is bought at a level from 1 to this, as in `Lucky 2`. */
  levels?: 4;
  /** One of these is picked with it, as in `Range Master: Long`. */
  picks?: readonly string[];
  /** So many times in a game, or once in so many rounds. */
  uses?: { count: number | 'level' } | { everyRounds: number };
  /** When the players have something to do about it. `text` is needed only where the app does the rest. */
  reminder?: { at: readonly Moment[]; text?: string };
  /** Where paper players are offered it. */
  offered?: readonly PaperQuestion[];
  hooks?: PilotHooks;
}

import { abilitiesOf } from '../abilities/abilities.ts';
import { type Card, familyOf, tracksHeat, type UnitType } from '../card/card.ts';
import type { Condition } from '../card/condition.ts';
import type { Damage } from '../card/damage.ts';
import { type MoveSuffix, THRUST_SUFFIXES } from '../card/move.ts';
import { SKILL } from '../card/ranges.ts';
import type { Piloted } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Altitude } from './altitude.ts';
import { countOf } from './effects.ts';
import { SHUTDOWN_HEAT, shutdownHeat } from './heat.ts';
import { isMarked, type UnitMarker } from './markers.ts';
import type { MoveMode } from './moveModes.ts';
import { statusOf } from './status.ts';

/** What a game knows of a unit beyond its card and condition. Whatever is left out does not apply. */
export interface RoundFacts extends Piloted {
  /** Those in force now, once for each hit that left one. */
  markers?: readonly UnitMarker[];
  /** Its STL is switched off. */
  stealthOff?: boolean;
  /** Battle armor is aboard, inside or outside. */
  carriesArmor?: boolean;
  /** Of an aerospace unit in flight. */
  altitude?: Altitude;
}

/** All that the rules ask about a unit. A card supplies these facts, and a paper player taps those that matter. */
export interface UnitFacts extends RoundFacts {
  type: UnitType;
  size: number;
  skill: number;
  moved: MoveMode;
  /** Its current TMM, before the bonus for a jump. */
  tmm: number;
  motive: MoveSuffix;
  heat: number;
  /** OV. */
  overheat: number;
  /** Current values. Null when they are on paper only. */
  damage: Damage | null;
  /** Current values: `['STL', 'IF1']`. */
  specials: readonly string[];
  fireControlHits: number;
  engineHits: number;
  /** As the round began, since special armor lasts until the End Phase after it is gone. */
  hasArmor: boolean;
  armed: boolean;
  hasMove: boolean;
  airborne: boolean;
  submerged: boolean;
  stunned: boolean;
  destroyed: boolean;
  /** An aerospace unit's. Left out when it is on paper only. */
  threshold?: number;
  crewHit?: boolean;
  thrusterHit?: boolean;
}

/** A unit whose card the app does not hold. */
export type PaperUnit = Partial<UnitFacts>;

/** A unit with a card, in the middle of a round. */
export interface CardUnit extends RoundFacts {
  card: Card;
  /** In force: what it moves and fires with. */
  condition: Condition;
  /** The same with this round's damage, which takes effect in the End Phase. By default, `condition`. */
  marked?: Condition;
  /** By default, on the ground. */
  moved?: MoveMode;
  /** By default, whatever can fly does. */
  airborne?: boolean;
  submerged?: boolean;
  withdrawn?: boolean;
  /** The units on its outside, which may take a hit in its place. */
  riders?: readonly CardUnit[];
  /** How many bombs it has aboard. */
  bombCount?: number;
}

export type Combatant = CardUnit | PaperUnit;

const PAPER_DEFAULTS: UnitFacts = {
  type: 'BM',
  size: 2,
  skill: SKILL.standard,
  moved: 'ground',
  tmm: 0,
  motive: '',
  heat: 0,
  overheat: SHUTDOWN_HEAT,
  damage: null,
  specials: [],
  fireControlHits: 0,
  engineHits: 0,
  hasArmor: true,
  armed: true,
  hasMove: true,
  airborne: false,
  submerged: false,
  stunned: false,
  destroyed: false,
};

/** VTOLs and WiGEs. */
export function hovers(motive: MoveSuffix): boolean {
  return motive === 'v' || motive === 'g';
}

/** Fixed-wing and airship support vehicles count too. */
export function isAerospace({ type, motive }: Pick<UnitFacts, 'type' | 'motive'>): boolean {
  return familyOf(type) === 'aerospace' || THRUST_SUFFIXES.includes(motive);
}

/** An aerospace unit that has not landed. */
export function isInFlight(unit: Pick<UnitFacts, 'type' | 'motive' | 'airborne'>): boolean {
  return unit.airborne && isAerospace(unit);
}

export function goesHullDown(unit: Pick<UnitFacts, 'type' | 'motive' | 'airborne'>): boolean {
  return (
    ['mech', 'vehicle', 'protoMech'].includes(familyOf(unit.type)) && !unit.airborne && !isAerospace(unit)
  );
}

/** It never comes down to a table, and the app has no rules for it. */
export function staysInSpace({ type, motive }: Pick<UnitFacts, 'type' | 'motive'>): boolean {
  return motive === 'k' || type === 'JS' || type === 'WS' || type === 'SS';
}

/** An attack that deals more than this to an aerospace unit earns a critical roll (p. 184). */
export function thresholdOf({ threshold, armor }: Pick<Card, 'threshold' | 'armor'>): number {
  return threshold ?? Math.ceil(armor / 3);
}

/** An aerospace unit has no TMM. In flight it has no movement mode either, and a landed spheroid is immobile (p. 142). */
function onThrust(facts: UnitFacts): UnitFacts {
  if (!isAerospace(facts)) return facts;
  if (facts.airborne) return { ...facts, tmm: 0, moved: 'ground' };
  return { ...facts, tmm: 0, moved: facts.type === 'DS' || facts.motive === 'p' ? 'immobile' : facts.moved };
}

export function isLarge({ specials }: Pick<UnitFacts, 'specials'>): boolean {
  return abilitiesOf(specials).has('large');
}

/** By heat, or by a taser or TSEMP. */
export function isShutDown(unit: Pick<UnitFacts, 'heat' | 'markers' | 'pilotAbilities'>): boolean {
  return unit.heat >= shutdownHeat(unit) || isMarked(unit, 'shutDown');
}

function paperFacts(unit: PaperUnit): UnitFacts {
  const given: PaperUnit = Object.fromEntries(
    Object.entries(unit).filter(([, value]) => value !== undefined),
  );
  const { type = PAPER_DEFAULTS.type, motive = '' } = unit;
  const airborne = isAerospace({ type, motive }) || (hovers(motive) && unit.hasMove !== false);
  const facts = { ...PAPER_DEFAULTS, airborne, ...given };
  const heat = tracksHeat(facts.type) ? facts.heat : 0;
  const immobile = isShutDown({ ...facts, heat }) || facts.stunned || !facts.hasMove;
  return { ...facts, heat, moved: immobile ? 'immobile' : facts.moved };
}

function cardFacts(unit: CardUnit, rules: RuleSwitches): UnitFacts {
  const { card, condition } = unit;
  const status = statusOf(unit, rules);
  const moved = status.immobile || isMarked(unit, 'shutDown') ? 'immobile' : (unit.moved ?? 'ground');
  const aerospace = isAerospace({ type: card.type, motive: status.motive });
  return {
    type: card.type,
    size: card.size,
    skill: card.skill,
    moved,
    tmm: (moved === 'jump' ? status.jumpTmm : status.tmm).total,
    motive: status.motive,
    heat: status.heat,
    overheat: card.overheat,
    damage: status.damage,
    specials: status.specials,
    fireControlHits: countOf(condition.effects, 'fireControl'),
    engineHits: countOf(condition.effects, 'engine'),
    hasArmor: condition.lostArmor < card.armor,
    armed: status.armed,
    hasMove: status.hasMove,
    airborne: unit.airborne ?? (aerospace || (hovers(status.motive) && status.hasMove)),
    submerged: unit.submerged ?? false,
    stunned: status.stunned,
    destroyed: status.destroyed,
    markers: unit.markers,
    stealthOff: unit.stealthOff,
    pilotAbilities: status.pilotAbilities,
    carriesArmor: unit.carriesArmor || unit.riders?.some((rider) => rider.card.type === 'BA'),
    ...(aerospace && {
      altitude: unit.altitude,
      threshold: thresholdOf(card),
      crewHit: condition.effects.includes('crewHit'),
      thrusterHit: condition.effects.includes('thruster'),
    }),
  };
}

/** Cards and paper meet here, so that every rule has one path. */
export function factsOf(unit: Combatant, rules: RuleSwitches): UnitFacts {
  return onThrust('card' in unit ? cardFacts(unit, rules) : paperFacts(unit));
}

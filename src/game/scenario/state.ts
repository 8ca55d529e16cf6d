/** What a battle is fought for. The ground that it is fought on is the field's. */
import type { Card, UnitType } from '../../rules/card/card.ts';
import type { Point } from '../../rules/fire/weather.ts';
import type { KillValue } from '../../rules/killPoints.ts';

export const OBJECTIVE_KINDS = [
  'destroy',
  'protect',
  'hold',
  'carry',
  'scan',
  'leave',
  'commander',
  'kills',
] as const;
export type ObjectiveKind = (typeof OBJECTIVE_KINDS)[number];

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const SCENARIO_LIMITS = {
  /** Those that everyone sees. Each side may have as many secret ones. */
  objectives: 24,
  objectiveName: 40,
  objectiveNote: 400,
  /** One die picks among them. */
  drawnPieces: 6,
  /** Of anything that the table counts, PV included. */
  count: 9999,
  points: 1000,
  briefing: 2000,
  summary: 200,
  zones: 4,
  arrivals: 24,
} as const;

/** What an objective asks and gives. It is the same in a scenario's file and in a game. */
export interface ObjectiveTerms {
  kind: ObjectiveKind;
  /** What it is about, as it reads inside a sentence: "the hill". */
  name?: string;
  /** Whatever else the table must know to judge it. */
  note?: string;
  /** For each piece, round, delivery, scan, unit or commander. For kills, it multiplies their value. */
  points: number;
  /** No more than this many count. */
  most?: number;
  /** A side wins the battle once it has this many. */
  winsAt?: number;
  /** Its marker on the sketch. */
  at?: Point;
  /** `hold`: only who holds it last scores, and only once. */
  atEnd?: boolean;
  /** `leave`. */
  edge?: Edge;
  /** `kills`. By type, when it is left out. */
  value?: KillValue;
}

/** What the table has counted for a side. Kills by type have a tally for each type. */
export interface Tally {
  sideId: string;
  unitType: UnitType | null;
  count: number;
}

export interface Objective {
  id: string;
  terms: ObjectiveTerms;
  /** The side that can score it. Null when every side can. */
  sideId: string | null;
  /** What is to be destroyed or protected. */
  pieceIds: string[];
  /** The only one of those that counts, where one was drawn by lot. */
  drawnId: string | null;
  /** The side that held it at the end of a round, by round. A round in which nobody did has no entry. */
  holders: Record<string, string>;
  tallies: Tally[];
  /** `leave`: the side of each card that has left for it, by unit. */
  leavers?: Record<string, string>;
}

/** A part of the table, in inches. It is placed by its south-west corner. */
export interface Zone extends Point {
  width: number;
  depth: number;
}

/** A side's part in the scenario. */
export interface Role {
  /** "Raiders". */
  name: string;
  /** It is empty in the view of anyone outside the side. */
  briefing: string;
  /** Its home edge. */
  edge: Edge | null;
  /** Where it sets up. */
  zones: Zone[];
  /** Its 'Mechs and vehicles that begin on the table are hull down, each until it moves. */
  hullDown?: boolean;
}

export interface Arrival {
  sideId: string;
  round: number;
  /** "A relief lance". */
  name: string;
  /** Null for the side's home edge. */
  edge: Edge | null;
}

/** Besides these, an objective's `winsAt` wins, and so does the higher score at the round limit. */
export interface Victory {
  /** The score that wins at once. */
  points: number | null;
  /** The last side on the table wins whatever the score. Otherwise the score then decides. */
  lastSide: boolean;
}

export const USUAL_VICTORY: Victory = { points: null, lastSide: true };

/** All of a scenario that stays as it is during play. */
export interface Plan {
  title: string;
  summary: string;
  /** By side. */
  roles: Record<string, Role>;
  /** Units are placed in their zones before round 1. Otherwise they enter with their first move. */
  deploys: boolean;
  arrivals: Arrival[];
  victory: Victory;
}

export interface Wreck extends Pick<Card, 'type' | 'basePoints'> {
  sideId: string;
  commander: boolean;
}

/** What the score needs to know, and the table no longer shows. */
export interface Losses {
  /** Cards that were taken off the table after they were destroyed, by unit. */
  removedWrecks: Record<string, Wreck>;
  /** The pieces that were destroyed, and then taken off the field. */
  removedRuinIds: string[];
  /** The side whose attack destroyed a card, by unit. */
  killerIds: Record<string, string>;
  /** Among more than two sides, the enemy that last damaged a card, by unit. */
  harmerIds: Record<string, string>;
  /** The cards that were wrecks before the battle began. */
  earlierWreckIds: string[];
}

export interface ScenarioState {
  plan: Plan | null;
  /** Those that everyone sees. A side keeps its secret ones itself. */
  objectives: Objective[];
  losses: Losses;
}

import type { Gunnery } from '../artillery/state.ts';
import type { Objective } from '../scenario/state.ts';
import type { HeldCard } from '../support/support.ts';
import type { Lance } from '../units/unit.ts';

export interface Identity {
  name: string;
  color: string;
}

export interface Player {
  id: string;
  name: string;
  lances: number;
  unmoved: number;
  /** The unmoved lances that came after the last recount, and so sit out the current pass. */
  late: number;
  /** The unmoved lances that fly on Thrust, and so wait until the ground units have moved. */
  flying?: number;
  /** The lances of both ground and aerospace units, which move again with the aerospace units. */
  mixed?: number;
  /** How many of their lances on paper are aerospace units. */
  paperFlying?: number;
  /** The lances that they began the battle with. */
  fielded: number;
  /** The side that this player goes over to when the current step ends. */
  joiningId: string | null;
  /** Their lances of cards. Any of `lances` that these do not make up are on paper. */
  force: Lance[];
}

/** `name` and `color` are what everyone sees: the cover, while there is a secret. */
export interface Side extends Identity {
  id: string;
  secret: Identity | null;
  secretObjectives?: Objective[];
  gunnery?: Gunnery;
  /** The numbers of the actions that revealed a secret, an objective or a reserve of its own, oldest first. */
  reveals: number[];
  /** The names that it gave up during set-up. The log keeps quiet about them while it has a secret. */
  earlierNames: string[];
  /** The support cards that it has still to play. It is left out until the side has chosen. */
  hand?: HeldCard[];
  initiativeBonus: number;
  /** In turn order. */
  players: Player[];
  /** Where the Movement rotation goes on; null is the top of the list. */
  nextUpId: string | null;
}

export interface RosterState {
  /** In the order of creation. */
  sides: Side[];
  /** Kept for the log and the report. */
  removedSides: Side[];
}

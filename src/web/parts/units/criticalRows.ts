/** The boxes for critical hits on a card, on the screen and on paper. */

import type { Card } from '../../../rules/card/card.ts';
import type { Effect } from '../../../rules/card/condition.ts';
import type { AerospaceTable } from '../../../rules/damage/aerospace.ts';
import type { CriticalTable } from '../../../rules/damage/critical.ts';
import { fatalEngineHits } from '../../../rules/unit/effects.ts';

/** A row's name and how many boxes it has. It gains more when a unit has taken more such hits. */
export const CRITICAL_ROWS = {
  engine: ['Engine', 2],
  fireControl: ['Fire Control', 4],
  mp: ['MP', 4],
  weapon: ['Weapons', 4],
  motiveMinor: ['Motive −2"', 2],
  motiveMajor: ['Motive ½', 2],
  motiveImmobile: ['Motive 0', 1],
  thruster: ['Thruster', 1],
  crewHit: ['Crew', 2],
  door: ['Door', 2],
} satisfies Partial<Record<Effect, [string, number]>>;

export const ROWS_OF_TABLE: Record<CriticalTable | AerospaceTable, (keyof typeof CRITICAL_ROWS)[]> = {
  mech: ['engine', 'fireControl', 'mp', 'weapon'],
  protoMech: ['fireControl', 'mp', 'weapon'],
  vehicle: ['engine', 'fireControl', 'weapon', 'motiveMinor', 'motiveMajor', 'motiveImmobile'],
  fighter: ['engine', 'fireControl', 'weapon'],
  dropShip: ['engine', 'fireControl', 'weapon', 'thruster', 'crewHit', 'door'],
};

/** The boxes that such a card has for this hit. */
export function boxesFor(card: Pick<Card, 'type'>, effect: keyof typeof CRITICAL_ROWS): number {
  return effect === 'engine' ? fatalEngineHits(card) : CRITICAL_ROWS[effect][1];
}

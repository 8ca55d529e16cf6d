/** The boxes for critical hits on a card, on the screen and on paper. */
import type { Effect } from '../../../rules/card/condition.ts';
import type { CriticalTable } from '../../../rules/damage/critical.ts';

/** A row's name and how many boxes it has. It gains more when a unit has taken more such hits. */
export const CRITICAL_ROWS = {
  engine: ['Engine', 2],
  fireControl: ['Fire Control', 4],
  mp: ['MP', 4],
  weapon: ['Weapons', 4],
  motiveMinor: ['Motive −2"', 2],
  motiveMajor: ['Motive ½', 2],
  motiveImmobile: ['Motive 0', 1],
} satisfies Partial<Record<Effect, [string, number]>>;

export const ROWS_OF_TABLE: Record<CriticalTable, (keyof typeof CRITICAL_ROWS)[]> = {
  mech: ['engine', 'fireControl', 'mp', 'weapon'],
  protoMech: ['fireControl', 'mp', 'weapon'],
  vehicle: ['engine', 'fireControl', 'weapon', 'motiveMinor', 'motiveMajor', 'motiveImmobile'],
};

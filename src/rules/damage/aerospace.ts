/** The critical hits of aerospace units (pp. 184–187). */

import { table } from '../working.ts';
import type { CriticalResult } from './critical.ts';

export type AerospaceTable = 'fighter' | 'dropShip';

export const AEROSPACE_CRITICALS = table<
  readonly ({ roll: number } & Record<AerospaceTable, CriticalResult>)[]
>('Aerospace critical hits', '184–187', [
  { roll: 2, fighter: 'fuel', dropShip: 'kfBoom' },
  { roll: 3, fighter: 'fireControl', dropShip: 'dockingCollar' },
  { roll: 4, fighter: 'engine', dropShip: 'none' },
  { roll: 5, fighter: 'weapon', dropShip: 'fireControl' },
  { roll: 6, fighter: 'none', dropShip: 'weapon' },
  { roll: 7, fighter: 'none', dropShip: 'thruster' },
  { roll: 8, fighter: 'none', dropShip: 'weapon' },
  { roll: 9, fighter: 'weapon', dropShip: 'door' },
  { roll: 10, fighter: 'engine', dropShip: 'none' },
  { roll: 11, fighter: 'fireControl', dropShip: 'engine' },
  { roll: 12, fighter: 'crewKilled', dropShip: 'crewHit' },
]);

/** Where a result does something else to an aerospace unit than to one on the ground. */
export const AEROSPACE_EFFECTS: Record<AerospaceTable, Partial<Record<CriticalResult, string>>> = {
  fighter: { engine: 'Thrust is halved, rounding down. A second destroys it.' },
  dropShip: {
    engine:
      'It loses a quarter of its printed Thrust. A second takes half of it more, and a third destroys it.',
    weapon: 'Every value in its arcs loses a quarter, and the rest is rounded down.',
  },
};

import type { Command } from '../../game/concerns.ts';
import { allPlayers } from '../../game/engine/lookup.ts';
import type { Setup } from '../../game/setup.ts';
import type { View } from '../../game/view.ts';
import { demoField } from '../field/demo.ts';
import { DEMO_FORCES } from './demoForces.ts';
import { openNewGame } from './newGame.ts';

/** The rulebook's five lances against eight, under made-up names. */
const SETUP: Setup = {
  name: 'Demo: Raid on Marrow Ridge',
  sides: [
    {
      name: 'Ember Company',
      color: '#c9302c',
      players: [
        { name: 'Ana', lances: 3 },
        { name: 'Bo', lances: 2 },
      ],
    },
    {
      name: 'Tidewatch Guard',
      color: '#2563c9',
      players: [
        { name: 'Cy', lances: 4 },
        { name: 'Di', lances: 3 },
        { name: 'Ed', lances: 1 },
      ],
    },
  ],
};

function furnish(view: View): Command[] {
  const forces = allPlayers(view).flatMap(({ id, name }): Command[] => {
    const lances = DEMO_FORCES[name];
    return lances ? [{ type: 'addForce', playerId: id, lances }] : [];
  });
  return [...forces, ...demoField(view), { type: 'startGame' }];
}

/** Resolves to the reason if it fails. */
export function openDemo(): Promise<string | undefined> {
  return openNewGame('/games', SETUP, furnish);
}

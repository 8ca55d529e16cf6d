import type { Command } from '../../../game/concerns.ts';
import { allPlayers } from '../../../game/engine/lookup.ts';
import type { Setup } from '../../../game/setup.ts';
import type { View } from '../../../game/view.ts';
import { openNewGame } from '../../link/newGame.ts';
import { DEMO_FORCES } from './demoForces.ts';

export const DEMO_NAME = 'Demo: Raid on Marrow Ridge';

/** The rulebook's five lances against eight, under made-up names. */
const SETUP: Setup = {
  name: DEMO_NAME,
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

function firstCommands(view: View): Command[] {
  const forces = allPlayers(view).flatMap(({ id, name }): Command[] => {
    const lances = DEMO_FORCES[name];
    return lances ? [{ type: 'addForce', playerId: id, lances }] : [];
  });
  return [...forces, ...demoField(view), { type: 'startGame' }];
}

/** Resolves to the reason if it fails. */
export function openDemo(): Promise<string | undefined> {
  return openNewGame(SETUP, firstCommands, { guided: true, calls: true });
}

/** The demo battle's field: a dish that the last side defends, and woods to set alight. */
function demoField({ sides }: View): Command[] {
  const sideId = sides.at(-1)?.id;
  return [
    { type: 'setSettings', fire: true },
    { type: 'setWeather', wind: { direction: 'north-east', force: 1 } },
    {
      type: 'addPieces',
      pieces: [
        { terrain: null, label: 'Relay dish', tf: 20, sideId, at: { x: 56, y: 36 } },
        { terrain: 'heavyWoods', at: { x: 30, y: 20 } },
        { terrain: 'lightWoods', at: { x: 36, y: 24 } },
        { terrain: 'mediumBuilding', label: 'Depot', at: { x: 46, y: 30 } },
      ],
    },
  ];
}

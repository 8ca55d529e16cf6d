import { expect, test } from 'vitest';
import { allPlayers } from '../../../game/engine/lookup.ts';
import { rematchOf } from '../../../game/rematch.ts';
import { battle } from '../../../game/testing/battle.ts';
import { lance } from '../../../game/testing/cards.ts';
import { draftFrom, firstCommands } from './draft.ts';

const HOST = { host: true, sideIds: [], playerIds: [] };

/** Ana has a lance of cards and two on paper, of which one flies. Bo says in round 1 that two of his three do. */
function lastWeek() {
  const game = battle({ red: [1], blue: [3] })
    .bring('Ana', lance('Line', 'Anvil'))
    .edit('setLances', 'Ana', { lances: 3 })
    .edit('setPaperFlying', 'Ana', { lances: 1 })
    .initiative(4, 9)
    .edit('setPaperFlying', 'Bo', { lances: 2 });
  return draftFrom(rematchOf(game.game, HOST, true));
}

function flyingIn(draft) {
  const [red, blue] = draft.sides.map(({ players }) => [players[0].lances]);
  const game = battle({ red, blue });
  for (const command of firstCommands(draft, game.view)) game.do(command);
  return allPlayers(game.view).map(({ paperFlying }) => paperFlying);
}

test('Play again brings back the aerospace on paper, whenever it was named', () => {
  expect(flyingIn(lastWeek())).toEqual([1, 2]);
});

test('no more fly than the form leaves on paper', () => {
  const draft = lastWeek();
  for (const { players } of draft.sides) players[0].lances = 1;
  expect(flyingIn(draft)).toEqual([undefined, 1]);
});

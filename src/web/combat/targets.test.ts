import { expect, test } from 'vitest';
import { battle } from '../../game/testing/battle.ts';
import { lance } from '../../game/testing/cards.ts';
import { partyLabel } from './parties.ts';
import { targetGroups } from './targets.ts';

function skirmish() {
  return battle({ red: [1], blue: [1, 1] })
    .bring('Ana', lance('Hammer', 'Lantern', 'Kiln'), { ...lance('Ambush', 'Dowser'), reserve: true })
    .bring('Bo', lance('Wall', 'Warden', 'Héron'))
    .toCombat();
}

function offered(game, { recent = [], query = '' } = {}) {
  const recentKeys = recent.map((name) => game.unit(name).id);
  return targetGroups(game.view, { unitId: game.unit('Kiln').id }, recentKeys, query).flatMap(({ options }) =>
    options.map(({ party }) => partyLabel(game.view, party)),
  );
}

test('enemies come first, and neither the attacker nor a reserve is offered', () => {
  expect(offered(skirmish())).toEqual(['Warden (B1)', 'Héron (B2)', "Cy's unit", 'Lantern (A1)']);
});

test('a recent target is on top for as long as it is an enemy on the table', () => {
  const game = skirmish().attack('Kiln', 'Héron', { toHit: 12, critical: 12 });
  const recent = ['Lantern', 'Héron'];
  expect(offered(game, { recent }).slice(0, 2)).toEqual(['Héron (B2)', 'Warden (B1)']);
  expect(offered(game.toEnd(), { recent })).toEqual(['Warden (B1)', "Cy's unit", 'Lantern (A1)']);
});

test.each([
  ['b1', ['Warden (B1)']],
  ['hero', ['Héron (B2)']],
  ['bo WALL', ['Warden (B1)', 'Héron (B2)']],
  ['cy', ["Cy's unit"]],
  ['arden', []],
])('a search for "%s" finds %j', (query, found) => {
  expect(offered(skirmish(), { query, recent: ['Warden'] })).toEqual(found);
});

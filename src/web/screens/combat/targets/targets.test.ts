import { expect, test } from 'vitest';
import { battle } from '../../../../game/testing/battle.ts';
import { lance } from '../../../../game/testing/cards.ts';
import { partyLabel } from '../parties.ts';
import { groupOffering, searchTargets, targetGroups } from './targets.ts';

function skirmish() {
  return battle({ red: [1], blue: [1, 1] })
    .bring('Ana', lance('Hammer', 'Lantern', 'Kiln'), { ...lance('Ambush', 'Dowser'), reserve: true })
    .bring('Bo', lance('Wall', 'Warden', 'Héron'))
    .toCombat();
}

const groupsOf = (game) => targetGroups(game.view, { unitId: game.unit('Kiln').id });
const labels = (game, groups) =>
  groups.flatMap(({ options }) => options.map(({ party }) => partyLabel(game.view, party)));

test('enemies come first, and neither the attacker nor a reserve is offered', () => {
  const game = skirmish();
  expect(labels(game, groupsOf(game))).toEqual(['Warden (B1)', 'Héron (B2)', "Cy's unit", 'Lantern (A1)']);
});

test('an earlier target is offered again for as long as it is an enemy on the table', () => {
  const game = skirmish().attack('Kiln', 'Héron', { toHit: 12, critical: 12 });
  const ownerOf = (name) => groupOffering(groupsOf(game), { unitId: game.unit(name).id })?.owner;
  expect([ownerOf('Héron'), ownerOf('Lantern')]).toEqual([game.player('Bo').id, undefined]);
  game.toEnd();
  expect(ownerOf('Héron')).toBeUndefined();
});

test.each([
  ['b1', ['Warden (B1)']],
  ['hero', ['Héron (B2)']],
  ['bo WALL', ['Warden (B1)', 'Héron (B2)']],
  ['cy', ["Cy's unit"]],
  ['arden', []],
])('a search for "%s" finds %j', (query, found) => {
  const game = skirmish();
  expect(labels(game, searchTargets(groupsOf(game), query))).toEqual(found);
});

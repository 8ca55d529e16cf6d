import { expect, test } from 'vitest';
import { fittedMembers } from '../../../../game/networks/networks.ts';
import { battle } from '../../../../game/testing/battle.ts';
import { card, lance } from '../../../../game/testing/cards.ts';
import { mastersFor, stillPresent, withMember } from './editing.ts';

const cards = ['C3M', 'C3S', 'C3S', 'C3M'].map((code) => card(code, { specials: [code] }));
const game = battle({ red: [1], blue: [1] }).bring('Ana', lance('Signal', ...cards));
const members = fittedMembers(game.view, game.side('Red'));
const [master, slave, other, spare] = members.map(({ id }) => id);
const under = (id, masterId = master) => ({ id, masterId });
const pair = [{ id: master }, under(slave)];

test('a unit that joins is put under the master, and one that leaves changes nothing else', () => {
  const joined = withMember([pair], members, other, 0);
  expect(joined).toEqual([[...pair, under(other)]]);
  expect(withMember(joined, members, other, undefined)).toEqual([pair]);
});

test('a unit moves to a new network, and an emptied one goes', () => {
  const two = withMember([pair], members, spare, 1);
  expect(withMember(two, members, slave, 1)).toEqual([
    [{ id: master }],
    [{ id: spare }, under(slave, spare)],
  ]);
  expect(withMember(two, members, spare, undefined)).toEqual([pair]);
});

test('only masters are offered to be under', () => {
  expect(mastersFor([...pair, under(other), under(spare)], members, slave)).toEqual([master, spare]);
});

test('a unit that has left the table is dropped', () => {
  expect(stillPresent([[...pair, under('gone')]], members)).toEqual([pair]);
});

import { expect, test } from 'vitest';
import { card } from '../../../game/testing/cards.ts';
import { undamaged } from '../../../rules/card/condition.ts';
import { PRESETS } from '../../../rules/switches.ts';
import { chargeKindOf, completesTurn, footingsOf, lanceMoves } from './moves.ts';

const rules = PRESETS.club;
const table = { units: {}, settings: { rules } };
const unit = (id, differences = {}, move = undefined) => ({
  id,
  card: card(id, differences),
  condition: undamaged(),
  move,
});
const jumper = unit('jumper', { move: '8"j' });
const tank = unit('tank', { type: 'CV', move: '8"t' });
const squad = unit('squad', { type: 'BA', move: '6"j' });

test('when a lance jumps, what cannot jump goes on the ground and what is immobile stays unmarked', () => {
  expect(lanceMoves(table, [jumper, tank, unit('bunker', { move: '0"' })], 'jump')).toEqual([
    { unitId: 'jumper', move: { mode: 'jump' } },
    { unitId: 'tank', move: { mode: 'ground' } },
  ]);
});

test('when a lance sprints, a carrier that took troops on does not, and its passengers are left as they are', () => {
  const seat = { carrierId: 'tank', berth: 'inside' };
  const mounted = { ...squad, aboard: seat, transfer: { kind: 'mounted', ...seat } };
  const units = { jumper, tank, squad: mounted };
  expect(lanceMoves({ ...table, units }, Object.values(units), 'sprint')).toEqual([
    { unitId: 'jumper', move: { mode: 'sprint' } },
    { unitId: 'tank', move: { mode: 'ground' } },
  ]);
});

test('a new mode for the lance keeps where a unit stands, and drops its charge', () => {
  const move = { mode: 'ground', inWater: true, charge: { kind: 'charge', targetId: null, inches: 5 } };
  const marked = (mode) => lanceMoves(table, [unit('wader', {}, move)], mode)[0].move;
  expect(marked('ground')).toEqual(move);
  expect(marked('sprint')).toEqual({ mode: 'sprint', inWater: true });
});

test('a unit is offered only what it can do', () => {
  const kinds = [
    [jumper, 'jump'],
    [tank, 'ground'],
    [tank, 'minimum'],
    [tank, 'still'],
    [jumper, 'sprint'],
    [squad, 'jump'],
  ];
  expect(kinds.map(([who, mode]) => chargeKindOf(who, mode, rules))).toEqual([
    'dfa',
    'charge',
    'charge',
    undefined,
    undefined,
    undefined,
  ]);
  expect(footingsOf(unit('vtol', { type: 'CV', move: '20"v' }), rules)).toEqual(['landed']);
  expect(footingsOf(unit('proto', { type: 'PM' }), rules)).toContain('hullDown');
  expect(footingsOf(tank, rules)).toEqual(['inWater', 'submerged', 'hullDown']);
});

test('a turn is complete with its last mark, and never with the correction of an earlier one', () => {
  const completes = (id, unmarked, lances, unmoved, onPaper = 0) => {
    const movers = [...'abcd'].map((each) => ({ id: each, toMove: unmarked.includes(each) }));
    return completesTurn(id, movers, { lances }, { unmoved, onPaper });
  };
  expect([completes('c', 'bcd', 1, 3), completes('a', 'bcd', 1, 3)]).toEqual([true, false]);
  expect([completes('b', 'bcd', 2, 3), completes('c', 'cd', 2, 3)]).toEqual([false, true]);
  // An earlier turn went unmarked, or some of the count is on paper.
  expect([completes('b', 'bcd', 2, 2), completes('b', 'bcd', 2, 4, 1)]).toEqual([false, false]);
});

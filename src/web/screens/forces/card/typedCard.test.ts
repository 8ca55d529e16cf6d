import { expect, test } from 'vitest';
import { HERON } from '../../../../forces/testing/files.ts';
import { AS_PRINTED, checkTyped, typedCard, withType } from './typedCard.ts';

const typed = (changes) => checkTyped({ ...typedCard(HERON), ...changes });

test.each([
  ['8', '', '', '8"'],
  ['8', '', '0', '8"'],
  ['10', '', '6', '10"/6"j'],
  ['6', '', '6', '6"j'],
  ['', 'f', '6', '6"j'],
  ['8', 't', '8', '8"t/8"j'],
  ['10/6j', 't', '', '10"/6"j'],
  ['6', 'a', '', '6a'],
])('Move %s by "%s" with jump "%s" is %s', (move, mode, jump, printed) => {
  expect(typed({ move, mode, jump }).card.move).toBe(printed);
});

test.each(['8"', '6"j', '10"/6"j', '8"t', '6"f/6"j', '8"/6"j/4"s', '6"j/2"f', '0.2k', '8"w(b)'])(
  'a card with Move %s is edited without change',
  (move) => {
    const card = { ...HERON, move, damage: '3/0*/0/1', role: 'Scout', threshold: 2, arcs: ['Nose 1/1/1'] };
    expect(checkTyped(typedCard(card)).card).toEqual(card);
  },
);

test('only a Move that the boxes cannot hold is shown as printed', () => {
  expect(typedCard(HERON)).toMatchObject({ move: '12', mode: '', jump: '8' });
  expect(typedCard({ ...HERON, move: '8"/4"s' })).toMatchObject({ move: '8"/4"s', mode: AS_PRINTED });
});

test('a blank range is 0, but damage cannot be left out altogether', () => {
  expect(typed({ medium: '', long: '' }).card.damage).toBe('2/0/0');
  expect(typed({ short: '', medium: '', long: '' }).problems).toEqual({ damage: 'Damage is missing.' });
});

test('the way of moving follows the type only into another kind of unit', () => {
  const hover = typedCard({ ...HERON, type: 'CV', move: '16"h' });
  expect(['SV', 'BM', 'AF'].map((type) => withType(hover, type).mode)).toEqual(['h', '', 'a']);
});

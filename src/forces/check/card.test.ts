import { expect, test } from 'vitest';
import { MUDLARK } from '../testing/files.ts';
import { cardText, checkCard } from './card.ts';

test('a card opened for editing and saved is unchanged', () => {
  expect(checkCard(cardText(MUDLARK))).toEqual({ card: MUDLARK, notes: [] });
});

test('each field at fault gets its own sentence', () => {
  expect(checkCard({ ...cardText(MUDLARK), name: ' ', move: '4/6/4', skill: '9' }).problems).toEqual({
    name: 'Name is missing.',
    move: expect.stringContaining('not “4/6/4”'),
    skill: 'Skill must be a whole number from 0 to 7, not “9”.',
  });
});

test.each([
  ['case ii srm 1/1 zap3', ['CASEII', 'SRM1/1', 'ZAP3']],
  ['CT0,5; ECM', ['CT0.5', 'ECM']],
  ['none', []],
  ['ENE, OMNI STL', ['ENE', 'OMNI', 'STL']],
  ['caseii ene', ['CASEII', 'ENE']],
  ['Case II, Omni Srch', ['CASEII', 'OMNI', 'SRCH']],
  ['ENE, SRM 1/1', ['ENE', 'SRM1/1']],
  ['LRM 1 / 1 / - IF 0* vstol', ['LRM1/1/-', 'IF0*', 'VSTOL']],
  ['C3 S, C3 BSM MHQ 5, ART LT-1, ST2 D2', ['C3S', 'C3BSM', 'MHQ5', 'ARTLT-1', 'ST2D2']],
  ['CASE, TUR (2/2/1 SRM 1/1 AMS) i-tsm', ['CASE', 'TUR(2/2/1,SRM1/1,AMS)', 'I-TSM']],
  ['ENE Speed Demon, Hot Dog, Range Master (Long)', ['ENE', 'SPEEDDEMON', 'HOTDOG', 'RANGEMASTER(LONG)']],
])('the specials %s are %j', (specials, tokens) => {
  expect(checkCard({ ...cardText(MUDLARK), specials }).card.specials).toEqual(tokens);
});

test.each([
  [{ overheat: '1' }, 'OV is 1, but type CV (Combat vehicle) tracks no heat.'],
  [{ type: 'BM', move: '8', overheat: '2', damage: '0/0/0' }, 'OV is 2, but it deals no damage.'],
  [{ move: '6a' }, 'Move 6a does not fit type CV (Combat vehicle).'],
  [{ type: 'AF' }, 'Move 8"t does not fit type AF (Aerospace fighter).'],
  [{ type: 'BM' }, 'Move 8"t does not fit type BM (BattleMech).'],
  [{ threshold: '2' }, 'Threshold is 2, but type CV (Combat vehicle) has none.'],
  [{ specials: 'IF1, IF2, TUR(1/1/1,IF3)' }, 'Specials give different values for IF.'],
])('a card with %j is told that it contradicts itself', (change, note) => {
  expect(checkCard({ ...cardText(MUDLARK), ...change }).notes).toEqual([note]);
});

test.each(['cv', 'CV.', 'ＣＶ', 'Combat Vehicle'])('the type %s is CV', (type) => {
  expect(checkCard({ ...cardText(MUDLARK), type }).card.type).toBe('CV');
});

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
])('the specials %s are %j', (specials, tokens) => {
  expect(checkCard({ ...cardText(MUDLARK), specials }).card.specials).toEqual(tokens);
});

test.each(['cv', 'CV.', 'ＣＶ', 'Combat Vehicle'])('the type %s is CV', (type) => {
  expect(checkCard({ ...cardText(MUDLARK), type }).card.type).toBe('CV');
});

import { expect, test } from 'vitest';
import { beginsWords, wordsOf } from './SearchField.tsx';

const finds = (query, text) => beginsWords(wordsOf(query), wordsOf(text));

test('a name is found by the start of its words, typed on a plain keyboard', () => {
  expect(finds('bjorn ecl', "Bjørn's Éclair (B2)")).toBe(true);
  expect(finds('clair', "Bjørn's Éclair (B2)")).toBe(false);
});

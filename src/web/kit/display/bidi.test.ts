import { expect, test } from 'vitest';
import { splitByDirection } from './bidi.ts';

test.each([
  ['Zoë finished moving', ['Zoë finished moving']],
  ['Waiting for נועה, ليلى and Bo', ['Waiting for ', 'נועה', ', ', 'ليلى', ' and Bo']],
  ['Gave نور الدين 2 lances', ['Gave ', 'نور الدين', ' 2 lances']],
  ['גדוד 7 בן-עמי rolled 9', ['', 'גדוד 7 בן-עמי', ' rolled 9']],
])('each name from the right is one piece of "%s"', (sentence, pieces) => {
  expect(splitByDirection(sentence)).toEqual(pieces);
});

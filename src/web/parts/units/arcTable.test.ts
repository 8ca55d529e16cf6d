import { expect, test } from 'vitest';
import { card } from '../../../game/testing/cards.ts';
import { firesOnlyByArc } from './arcTable.ts';

const EMPTY = ['Front: -/-/-/-, CAP-/-/-/-', 'Rear: -/-/-/-, CAP-/-/-/-'];

test('a craft with no damage but that of its arcs fires only by arc', () => {
  expect(firesOnlyByArc(card('Barge', { damage: '0/0/0', arcs: ['Front: 3/3/1/-'] }))).toBe(true);
});

test('empty arcs do not hide the damage of a support vehicle', () => {
  expect(firesOnlyByArc(card('Crawler', { damage: '2/2/0', arcs: EMPTY }))).toBe(false);
  expect(firesOnlyByArc(card('Tanker', { damage: '0/0/0', arcs: EMPTY }))).toBe(false);
});

import { expect, test } from 'vitest';
import { stillHolds } from './recalled.ts';

const attack = {
  woods: 'heavy',
  partialCover: true,
  fromRear: true,
  overheat: 2,
  networkRange: 'short',
} as const;
const said = { round: 2, network: 'n1', attack };

test.each([
  ['the same network', 2, 'n1', 'ground', { woods: 'heavy', networkRange: 'short' }],
  ['another network', 2, 'n2', 'ground', { woods: 'heavy' }],
  ['the next round, if the target stood still', 3, 'n1', 'still', { woods: 'heavy' }],
  ['the next round, if it moved', 3, 'n1', 'ground', {}],
  ['the round after that', 4, 'n1', 'still', {}],
] as const)('what still holds for %s', (_, round, network, targetMoved, holds) => {
  expect(stillHolds(said, { round, network, targetMoved })).toEqual(holds);
});

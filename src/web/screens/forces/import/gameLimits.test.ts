import { expect, test } from 'vitest';
import { HERON } from '../../../../forces/testing/files.ts';
import { undamaged } from '../../../../rules/card/condition.ts';
import { checkBuilding } from './gameLimits.ts';

const card = { ...HERON, skill: 4, basePoints: 50 };
const force = (format) => ({
  name: 'Mine',
  format,
  lances: [{ name: 'One', units: [{ card, condition: undamaged() }] }],
});

test.each([
  ['a teammate has used up more', { points: 300 }, { points: 300 }, '150 / 300'],
  ["the player's own share is smaller", { points: 100 }, { points: 300 }, '50 / 100'],
  ['the force has no format', undefined, { points: 300 }, '150 / 300'],
  ['the game has a rule that is broken', { points: 100 }, { points: 300, units: 2 }, '150 / 300'],
  ['only a part of it will be fielded', undefined, { points: 350, fieldedPoints: 250 }, '50 / 350'],
])('a force built for a game shows the tighter limit when %s', (_, own, format, bar) => {
  const { points, limit } = checkBuilding(force(own), { format, brought: [card, card] });
  expect(`${points} / ${limit}`).toBe(bar);
});

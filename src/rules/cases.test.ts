import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { checkCase, checkFolder } from '../../scripts/cases/run.ts';

for (const { title, faults } of checkFolder(fileURLToPath(new URL('fixtures', import.meta.url)))) {
  test(title, () => expect(faults).toEqual([]));
}

test.each([
  [{ expect: { points: 9 } }, 'should be 9'],
  [{ expect: { pints: 8 } }, 'unknown key'],
  [{ expect: {} }, 'expects nothing'],
  [{ kind: 'pints' }, 'unknown kind'],
  [{ given: { base: 8, skill: 4, luck: 1 } }, 'luck'],
])('the runner fails a case with %j', (change, fault) => {
  const sound = { name: 'a', kind: 'points', given: { base: 8, skill: 4 }, expect: { points: 8 } };
  expect(checkCase({ ...sound, ...change })[0]).toContain(fault);
});

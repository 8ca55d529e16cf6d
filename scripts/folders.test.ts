import { expect, test } from 'vitest';
import { importFaults } from './folders.ts';

const importing = (path) => `import { a } from '${path}';`;

test.each([
  ['src/rules/a.ts', importing('../game/a.ts')],
  ['src/rules/a.ts', "import type { A } from '../game/a.ts';"],
  ['src/room/a.ts', importing('node:crypto')],
  ['src/game/turns/a.ts', importing('../units/a.ts')],
  ['src/game/engine/a.ts', importing('../concerns.ts')],
  ['src/web/kit/a.ts', importing('../../game/a.ts')],
  ['src/web/parts/a.ts', "const a = () => import('../screens/a.ts');"],
])('%s may not have: %s', (path, text) => {
  expect(importFaults({ [path]: text })).toEqual([expect.stringContaining(`${path} must not import`)]);
});

test('a cycle is found at any depth, also through a file, and not through types', () => {
  const sources = {
    'src/web/screens/a/one.ts': importing('../b/two.ts'),
    'src/web/screens/b/other.ts': importing('../loose.ts'),
    'src/web/screens/loose.ts': importing('./a/any.ts'),
  };
  expect(importFaults(sources)).toEqual([
    'These import each other: src/web/screens/a, src/web/screens/b, src/web/screens/loose.ts',
  ]);
  expect(
    importFaults({ ...sources, 'src/web/screens/loose.ts': "import type { A } from './a/any.ts';" }),
  ).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as rules from './index.ts';

const manual = readFileSync(new URL('../../docs/rules-engine.md', import.meta.url), 'utf8');

test('the package exports what the manual lists, no more and no less', () => {
  const [table] = /^\| Topic[\s\S]+?\n\n/m.exec(manual.replaceAll('\r', ''));
  const listed = [...table.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(Object.keys(rules).sort()).toEqual(listed.sort());
});

test("the manual's example needs a 9", () => {
  const { targetNumber, PRESETS } = rules;
  const number = targetNumber({ skill: 3, moved: 'jump' }, { tmm: 2 }, { range: 'medium' }, PRESETS.club);
  expect(number).toMatchObject({ allowed: true, total: 9, chance: 10 / 36 });
});

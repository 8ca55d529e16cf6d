import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCase } from '../../../scripts/cases/run.ts';
import { DARKNESS } from '../attack/modifiers.ts';
import { CONDITIONS, weatherAttackParts } from '../fire/weather.ts';
import { PILOT_ABILITIES, PILOT_ABILITY_TITLES, parsePilotAbility } from './table.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const CASES = readdirSync(FIXTURES).flatMap((file) =>
  JSON.parse(readFileSync(new URL(file, FIXTURES), 'utf8')),
);

/** What these do takes a whole game, and is tested there. */
const PLAYED = [
  "Eagle's Eyes",
  'Float Like a Butterfly',
  'Forward Observer',
  'Ground-Hugger',
  'Headhunter',
  'Lucky',
  'Tactical Genius',
];

test.each(PILOT_ABILITY_TITLES.filter((title) => PILOT_ABILITIES[title].hooks && !PLAYED.includes(title)))(
  '%s has a case that fails without it',
  (title) => {
    const strip = (key, value) => (key === 'pilot' ? value.filter((name) => !name.startsWith(title)) : value);
    const telling = CASES.filter(({ given }) => JSON.stringify(given).includes(title))
      .map((entry) => ({ ...entry, given: JSON.parse(JSON.stringify(entry.given), strip) }))
      .filter((entry) => checkCase(entry).length > 0);
    expect(telling.length, `Add a case for ${title} to src/rules/fixtures.`).toBeGreaterThan(0);
  },
);

test.each([
  ['lucky', 'Lucky 1'],
  ['Lucky (3)', 'Lucky 3'],
  ['range master - long', 'Range Master: Long'],
  ['Forest Ranger', 'Terrain Master: Forest Ranger'],
  ['Eagle’s Eyes', "Eagle's Eyes"],
  ['Lucky 5', null],
  ['Anti-Aircraft Specialists', null],
])('"%s" is read as %s', (text, name) => {
  expect(parsePilotAbility(text)).toBe(name);
});

test('an Environmental Specialist goes by labels that the weather and the light really have', () => {
  const labels = [
    ...weatherAttackParts({ windForce: 4 }),
    ...CONDITIONS.rows.flatMap(({ anyOf }) =>
      anyOf.flatMap((each) => weatherAttackParts({ conditions: [each] })),
    ),
    ...Object.values(DARKNESS.rows),
  ].map(({ label }) => label);
  const named = Object.values(PILOT_ABILITIES['Environmental Specialist'].hooks.atHomeIn).flat();
  expect(named.filter((label) => !labels.includes(label))).toEqual([]);
});

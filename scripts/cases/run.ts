import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { switches } from '../../src/game/settings/events.ts';
import { PRESET_NAMES, PRESETS } from '../../src/rules/index.ts';
import { ABILITY_KINDS } from './abilities.ts';
import { AEROSPACE_KINDS, withStrafing } from './aerospace.ts';
import { CORE_KINDS } from './core.ts';
import { FIRE_KINDS } from './fire.ts';
import { FORMATION_KINDS } from './formations.ts';
import { PILOT_KINDS } from './pilots.ts';
import { SUPPORT_KINDS, withArtillery } from './support.ts';

const KINDS = new Map(
  Object.entries({
    ...withStrafing(withArtillery(CORE_KINDS)),
    ...AEROSPACE_KINDS,
    ...FIRE_KINDS,
    ...ABILITY_KINDS,
    ...SUPPORT_KINDS,
    ...PILOT_KINDS,
    ...FORMATION_KINDS,
  }),
);

const ruleCase = z.strictObject({
  name: z.string(),
  kind: z.string(),
  rules: z.enum(PRESET_NAMES).optional(),
  switches: switches.optional(),
  given: z.unknown(),
  expect: z
    .record(z.string(), z.unknown())
    .refine((keys) => Object.keys(keys).length > 0, 'it expects nothing'),
  source: z.string().optional(),
});

export interface Verdict {
  title: string;
  /** Empty when the case passed. */
  faults: string[];
}

function explain(error: unknown): string[] {
  if (!(error instanceof z.ZodError)) return [error instanceof Error ? error.message : String(error)];
  return error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
}

function compare(expected: Record<string, unknown>, actual: Record<string, unknown>): string[] {
  return Object.entries(expected).flatMap(([key, value]) => {
    if (!Object.hasOwn(actual, key)) return [`unknown key "${key}" in expect`];
    if (isDeepStrictEqual(actual[key], value)) return [];
    return [`${key} should be ${JSON.stringify(value)}, and is ${JSON.stringify(actual[key])}`];
  });
}

/** What is wrong with one case, under its preset or under both, with munitions in use. */
export function checkCase(entry: unknown): string[] {
  try {
    const { kind, rules, switches: changed, given, expect } = ruleCase.parse(entry);
    const answer = KINDS.get(kind);
    if (!answer) return [`unknown kind "${kind}"`];
    return (rules ? [rules] : PRESET_NAMES).flatMap((preset) =>
      compare(expect, answer(given, { ...PRESETS[preset], munitions: 'on', ...changed })).map(
        (fault) => `${preset}: ${fault}`,
      ),
    );
  } catch (error) {
    return explain(error);
  }
}

function checkFile(folder: string, file: string): Verdict[] {
  try {
    const text = readFileSync(join(folder, file), 'utf8').replace(/^\uFEFF/, '');
    const entries = z.array(z.unknown()).parse(JSON.parse(text));
    return entries.map((entry, index) => {
      const name = z.object({ name: z.string() }).safeParse(entry).data?.name ?? 'no name';
      return { title: `${file}, case ${index + 1}: ${name}`, faults: checkCase(entry) };
    });
  } catch (error) {
    return [{ title: file, faults: explain(error) }];
  }
}

/** A file that cannot be read, and a folder without cases, each count as a failure. */
export function checkFolder(folder: string): Verdict[] {
  try {
    const files = readdirSync(folder).filter((file) => file.toLowerCase().endsWith('.json'));
    const verdicts = files.sort().flatMap((file) => checkFile(folder, file));
    return verdicts.length > 0 ? verdicts : [{ title: folder, faults: ['there are no cases here'] }];
  } catch (error) {
    return [{ title: folder, faults: explain(error) }];
  }
}

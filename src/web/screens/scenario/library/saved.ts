/** Scenarios as a device stores them. Every later release must still read what this one writes. */
import type { Scenario } from '../../../../game/scenario/schemas.ts';

const VERSION = 1;

export interface SavedScenario {
  version: typeof VERSION;
  name: string;
  scenario: Scenario;
}

/** The rest is checked by the server, when the scenario is laid out. */
function isReadable(entry: unknown): entry is SavedScenario {
  const { version, name, scenario } = (entry ?? {}) as Partial<SavedScenario>;
  return version === VERSION && typeof name === 'string' && Array.isArray(scenario?.pieces);
}

export function entriesOf(kept: unknown): unknown[] {
  return Array.isArray(kept) ? kept : [kept];
}

export function readScenarios(kept: unknown): { scenarios: SavedScenario[]; unreadable: number } {
  const entries = entriesOf(kept);
  const scenarios = entries.filter(isReadable);
  return { scenarios, unreadable: entries.length - scenarios.length };
}

/** What this release cannot read stays in storage as it is. */
export function without(kept: unknown, name: string): unknown[] {
  return entriesOf(kept).filter((entry) => !isReadable(entry) || entry.name !== name);
}

export function withScenario(kept: unknown, name: string, scenario: Scenario): unknown[] {
  return [{ version: VERSION, name, scenario } satisfies SavedScenario, ...without(kept, name)];
}

/** Scenarios as a device stores them. Every later release must still read what this one writes. */
import type { Scenario } from '../../../game/field/schemas.ts';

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

function entriesOf(shelf: unknown): unknown[] {
  return Array.isArray(shelf) ? shelf : [shelf];
}

export function readShelf(shelf: unknown): { scenarios: SavedScenario[]; unreadable: number } {
  const entries = entriesOf(shelf);
  const scenarios = entries.filter(isReadable);
  return { scenarios, unreadable: entries.length - scenarios.length };
}

/** What this release cannot read stays on the shelf as it is. */
export function without(shelf: unknown, name: string): unknown[] {
  return entriesOf(shelf).filter((entry) => !isReadable(entry) || entry.name !== name);
}

export function withScenario(shelf: unknown, name: string, scenario: Scenario): unknown[] {
  return [{ version: VERSION, name, scenario } satisfies SavedScenario, ...without(shelf, name)];
}

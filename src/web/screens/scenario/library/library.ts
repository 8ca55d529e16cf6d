/** The scenarios that this device has: the ready ones, and those that were saved on it. */

import type { Refusal } from '../../../../common/refusal.ts';
import { count } from '../../../../common/words.ts';
import { checkScenario } from '../../../../game/scenario/file.ts';
import { READY_SCENARIOS } from '../../../../game/scenario/ready.ts';
import type { Scenario } from '../../../../game/scenario/schemas.ts';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { stored } from '../../../platform/storage.ts';
import { readScenarios, without, withScenario } from './saved.ts';

const storedScenarios = stored<unknown>('scenarios', []);

export interface Listed {
  /** Its part of the path. */
  key: string;
  name: string;
  isSaved: boolean;
  /** As it was stored. One of the first release has no title. */
  scenario: Scenario;
}

export const READY: readonly Listed[] = READY_SCENARIOS.map((scenario, index) => ({
  key: `ready-${index + 1}`,
  name: scenario.title ?? '',
  isSaved: false,
  scenario,
}));

export function savedKey(name: string): string {
  return `saved-${name}`;
}

export function pathOf(key: string): string {
  return `/scenarios/${encodeURIComponent(key)}`;
}

export function savedScenarios(): Listed[] {
  return readScenarios(storedScenarios.value).scenarios.map(({ name, scenario }) => ({
    key: savedKey(name),
    name,
    isSaved: true,
    scenario,
  }));
}

export function unreadableText(): string | undefined {
  const { unreadable } = readScenarios(storedScenarios.value);
  return unreadable > 0 ? `This version cannot open ${count(unreadable, 'other scenario')}.` : undefined;
}

/** Checked, and with its name for a title. */
export function opened({ name, scenario }: Listed): Scenario | Refusal {
  return checkScenario({ ...scenario, title: name });
}

/** Asks before it replaces another scenario than the one that it `wasNamed`. Resolves to whether it was saved. */
export async function saveScenario(name: string, scenario: Scenario, wasNamed?: string): Promise<boolean> {
  const other = name !== wasNamed && savedScenarios().find((saved) => saved.name === name);
  const differs = other && JSON.stringify(other.scenario) !== JSON.stringify(scenario);
  if (differs && !(await confirm({ title: `Replace ${name}?`, action: 'Replace it' }))) return false;
  const others = without(storedScenarios.value, wasNamed ?? name);
  if (!storedScenarios.set(withScenario(others, name, scenario)))
    toast('This browser would not save the scenario, so it lasts only until this page closes.');
  return true;
}

/** Asks first. Resolves to whether it was deleted. */
export async function deleteScenario(name: string): Promise<boolean> {
  const yes = await confirm({ title: `Delete ${name}?`, action: 'Delete it' });
  if (yes) storedScenarios.set(without(storedScenarios.value, name));
  return yes;
}

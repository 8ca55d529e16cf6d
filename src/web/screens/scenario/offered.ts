import { type Signal, signal } from '@preact/signals';
import type { Scenario } from '../../../game/scenario/schemas.ts';

/** The scenario that is on its way from its own page to New battle. */
export const offeredScenario: Signal<Scenario | undefined> = signal();

/** Attacks. They keep no state of their own: what they do is in the events of units, damage and the field. */

import type { Concern } from '../engine/concern.ts';
import { amendWithout } from './amend.ts';
import { attackCommands } from './attack.ts';
import { combatEvents } from './events.ts';

export const combat = { commands: attackCommands, events: combatEvents, amendWithout } satisfies Concern;

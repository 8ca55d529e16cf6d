/** What flies: its place in the order of movement, its bombs, its runs and its Control Rolls. Its state is on the cards. */

import type { Concern } from '../engine/concern.ts';
import { bombCommands } from './bombLoad.ts';
import { controlCommands, descendAgain, rollAllDescents } from './control.ts';
import { aerospaceEvents } from './events.ts';
import { countFlights, orderCommands } from './order.ts';
import { runCommands } from './runCommands.ts';

export const aerospace = {
  commands: { ...orderCommands, ...bombCommands, ...runCommands, ...controlCommands },
  events: aerospaceEvents,
  onGroundMovement: countFlights,
  onRoundEnd: rollAllDescents,
  workOutAgain: descendAgain,
} satisfies Concern;

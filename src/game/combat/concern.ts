/** Attacks. What they do is in the events of units, damage and the field, so only No shot is kept here. */

import type { Concern, Viewing } from '../engine/concern.ts';
import { amendWithout } from './amend.ts';
import { attackCommands } from './attack.ts';
import { combatEvents } from './events.ts';
import { type NoShotState, noShotCommands, noShotEvents } from './noShot.ts';

const initial: NoShotState = { noShots: {} };

export const combat = {
  initial,
  commands: { ...attackCommands, ...noShotCommands },
  events: { ...combatEvents, ...noShotEvents },
  after: {
    roundBegan(battle): void {
      battle.noShots = {};
    },
  },
  view: ({ battle }: Viewing): NoShotState => ({ noShots: battle.noShots }),
  amendWithout,
} satisfies Concern;

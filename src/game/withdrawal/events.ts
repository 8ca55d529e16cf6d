import { z } from 'zod';
import { event } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { forceEdit, unitIn } from '../units/events.ts';

export const withdrawalEvents = {
  /** Some of one player's units leave the table for good. With `back`, a correction returns them. */
  unitsWithdrew: event(
    { playerId: stored.id, unitIds: z.array(stored.newId), back: stored.flag },
    {
      apply(battle, { unitIds, back }) {
        for (const unit of unitIds.map((unitId) => unitIn(battle, unitId))) {
          if (back) delete unit.withdrawn;
          else unit.withdrawn = true;
        }
      },
      footprint: ({ playerId, unitIds }) => forceEdit(playerId, ...unitIds),
    },
  ),
};

/** Keeping the engagements of a round, so that both units' attacks go by the same Control Rolls. */

import { z } from 'zod';
import { POSITIONS, type Position } from '../../rules/attack/air.ts';
import { type Party, partyId } from '../damage/party.ts';
import { event, SUBJECT } from '../engine/event.ts';
import type { Play } from '../engine/play.ts';
import * as stored from '../engine/stored.ts';
import { dogfightSubject, positionOf } from './positions.ts';

const id = stored.label;

export const dogfightEvents = {
  dogfightBegan: event(
    { attackerId: id, targetId: id, position: z.enum(POSITIONS) },
    {
      apply(battle, { attackerId, targetId, position }) {
        battle.dogfights.push({ attackerId, targetId, position });
      },
      footprint: ({ attackerId, targetId }) => ({
        changes: [dogfightSubject(attackerId, targetId)],
        reads: [SUBJECT.phase],
      }),
    },
  ),
};

/** Notes where two units stand, unless the game knows that already. A paper unit without a name cannot be kept. */
export function noteDogfight(play: Play, attacker: Party, target: Party, position: Position): void {
  const [attackerId, targetId] = [partyId(attacker), partyId(target)];
  if (!attackerId || !targetId) return;
  if (positionOf(play.battle, attacker, target)) play.read(dogfightSubject(attackerId, targetId));
  else play.emit({ type: 'dogfightBegan', attackerId, targetId, position });
}

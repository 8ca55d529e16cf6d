import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import { BOMB_NAMES } from '../../rules/aerospace/bombs.ts';
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import { recordShot } from '../combat/shotsMade.ts';
import { roll } from '../damage/stored.ts';
import { event, type Footprint, SUBJECT } from '../engine/event.ts';
import { placeOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { forceEdit, unitIn } from '../units/events.ts';
import { bombs } from '../units/stored.ts';

const { id } = stored;
const altitude = z.enum(ALTITUDE_NAMES);

function inThisPhase({ unitId }: { unitId: string }): Footprint {
  return { changes: [unitId], reads: [SUBJECT.phase] };
}

export const aerospaceEvents = {
  paperFlyingSet: event(
    { playerId: id, lances: whole(0, stored.STORED_LIMITS.lancesPerPlayer) },
    {
      apply(battle, { playerId, lances }) {
        placeOf(battle, playerId).player.paperFlying = lances;
      },
      footprint: ({ playerId }) => forceEdit(playerId),
    },
  ),

  /** All that it has aboard from now on. */
  bombsLoaded: event(
    { unitId: id, bombs },
    {
      apply(battle, { unitId, bombs }) {
        unitIn(battle, unitId).bombs = bombs;
      },
      footprint: ({ unitId }) => ({ changes: [unitId] }),
    },
  ),

  /** A card strafed, or dropped this bomb. The area attack follows in the same action. */
  runMade: event(
    { unitId: id, bomb: z.enum(BOMB_NAMES).optional(), battery: stored.name.optional() },
    {
      apply(battle, { unitId, bomb, battery }) {
        const aboard = unitIn(battle, unitId).bombs ?? [];
        if (bomb && aboard.includes(bomb)) aboard.splice(aboard.indexOf(bomb), 1);
        recordShot(battle, { attacker: { unitId }, attack: { battery } }, bomb ? 'bombing' : 'strafe');
      },
      footprint: inThisPhase,
    },
  ),

  unitWashed: event(
    { unitId: id, to: altitude },
    {
      apply(battle, { unitId, to }) {
        unitIn(battle, unitId).washedTo = to;
      },
      footprint: inThisPhase,
    },
  ),

  /** An End Phase's Control Roll, with what it takes to work it out again. A crash is marked by an event of its own. */
  descentMade: event(
    {
      unitId: id,
      from: altitude,
      to: altitude.nullable(),
      rolls: z.array(roll),
      override: z.int().optional(),
    },
    {
      apply(battle, { unitId, from, to }) {
        unitIn(battle, unitId).descent = { from, to };
      },
      footprint: inThisPhase,
    },
  ),
};

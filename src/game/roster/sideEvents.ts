import { z } from 'zod';
import { event, listOf, SUBJECT, secretOf } from '../engine/event.ts';
import { sideOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { existenceOf, rosterEdit } from './footprints.ts';

const { id, newId, name, color, initiativeBonus } = stored;
const identity = z.strictObject({ name, color });

/** Both lists are searched for every log line, so they must stay short even when a program edits without end. */
const MOST_EARLIER_NAMES = 16;
const MOST_REMOVED_SIDES = 64;

export const sideEvents = {
  sideAdded: event(
    { sideId: newId, name, color, secret: identity.nullable(), initiativeBonus },
    {
      apply(battle, { sideId, name, color, secret, initiativeBonus }) {
        const side = { name, color, secret, initiativeBonus };
        battle.sides.push({
          id: sideId,
          ...side,
          reveals: [],
          earlierNames: [],
          players: [],
          nextUpId: null,
        });
        battle.order.push(sideId);
        if (battle.phase === 'combat') battle.steps.push({ sideId, quota: 0 });
      },
      footprint: ({ sideId }) => rosterEdit([sideId, SUBJECT.sides, ...existenceOf(sideId)]),
    },
  ),

  sideEdited: event(
    { sideId: id, change: z.object({ name, color, secret: identity.nullable(), initiativeBonus }).partial() },
    {
      apply(battle, { sideId, change }) {
        const side = sideOf(battle, sideId);
        if (battle.phase === 'setup' && change.name !== undefined && !side.earlierNames.includes(side.name))
          side.earlierNames = [...side.earlierNames, side.name].slice(-MOST_EARLIER_NAMES);
        Object.assign(side, change);
      },
      // The side's present members know the secret, so no undo may bring back a player who had left it.
      footprint: ({ sideId, change }) =>
        'secret' in change
          ? { changes: [sideId, secretOf(sideId)], reads: [listOf(sideId)] }
          : { changes: [sideId] },
    },
  ),

  sideRevealed: event(
    { sideId: id, seq: stored.count },
    {
      apply(battle, { sideId, seq }) {
        const side = sideOf(battle, sideId);
        Object.assign(side, { ...side.secret, secret: null });
        side.reveals.push(seq);
      },
      footprint: ({ sideId }) => ({ changes: [sideId, secretOf(sideId)] }),
    },
  ),

  sideRemoved: event(
    { sideId: id },
    {
      apply(battle, { sideId }) {
        battle.removedSides = [...battle.removedSides, sideOf(battle, sideId)].slice(-MOST_REMOVED_SIDES);
        battle.sides = battle.sides.filter((other) => other.id !== sideId);
        battle.order = battle.order.filter((other) => other !== sideId);
        battle.steps = battle.steps.filter((step) => step.sideId !== sideId);
        delete battle.initiative.rolls[sideId];
      },
      // Any earlier roster or turn action may be what emptied the side.
      footprint: ({ sideId }) =>
        rosterEdit([sideId, SUBJECT.sides, ...existenceOf(sideId)], [SUBJECT.anyRoster, SUBJECT.anyTurn]),
    },
  ),
};

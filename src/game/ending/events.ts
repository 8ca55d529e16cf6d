import { z } from 'zod';
import { event, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { existenceOf } from '../roster/footprints.ts';

export const HIGHLIGHTS = ['unit', 'moment'] as const;
export type HighlightKind = (typeof HIGHLIGHTS)[number];

export interface EndingState {
  concededIds: string[];
  /** The sides that had nothing on the table at the end, and made known that they had a reserve. */
  heldBackIds: string[];
  /** The winners that the host has named, in place of those that the battle gives. Empty for no result. */
  namedWinnerIds: string[] | null;
  /** The unit and the moment of the battle, where the table has picked its own. */
  namedHighlights: Record<HighlightKind, string | null>;
}

const RESULT = 'result';

export const endingEvents = {
  sideConceded: event(
    { sideId: stored.newId },
    {
      apply(battle, { sideId }) {
        battle.concededIds.push(sideId);
      },
      // Whether play goes on depends on who else is there.
      footprint: ({ sideId }) => ({
        changes: [RESULT],
        reads: [SUBJECT.phase, SUBJECT.anyRoster, ...existenceOf(sideId)],
        joins: [SUBJECT.anyRoster],
      }),
    },
  ),

  reserveDeclared: event(
    { sideId: stored.newId },
    {
      apply(battle, { sideId }) {
        battle.heldBackIds.push(sideId);
      },
      footprint: () => ({ changes: [RESULT], reads: [SUBJECT.phase] }),
    },
  ),

  resultNamed: event(
    { winnerIds: z.array(stored.newId).max(stored.STORED_LIMITS.sides).nullable() },
    {
      apply(battle, { winnerIds }) {
        battle.namedWinnerIds = winnerIds;
      },
      footprint: () => ({ changes: [RESULT], reads: [SUBJECT.phase] }),
    },
  ),

  highlightNamed: event(
    { of: z.enum(HIGHLIGHTS), text: stored.name.nullable() },
    {
      apply(battle, { of, text }) {
        battle.namedHighlights[of] = text;
      },
      footprint: ({ of }) => ({ changes: [`highlight.${of}`], reads: [SUBJECT.phase] }),
    },
  ),
};

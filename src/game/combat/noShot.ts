/** A unit that will make no attack in this round says so, and is then no longer waited for. */

import { conflict, Refusal } from '../../common/refusal.ts';
import { command } from '../engine/command.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { ownParticipant } from '../field/crews.ts';

export interface NoShotState {
  /** By unit id, for this round. It binds nobody: the unit may attack after all. */
  noShots: Record<string, true>;
}

/** It is apart from the card, so that hits on the unit can still be undone one by one. */
export function noShotSubject(unitId: string): string {
  return `${unitId}.noShot`;
}

export const noShotEvents = {
  noShotDeclared: event(
    { unitId: stored.id },
    {
      apply(battle, { unitId }) {
        battle.noShots[unitId] = true;
      },
      footprint: ({ unitId }) => ({ changes: [noShotSubject(unitId)], reads: [SUBJECT.phase] }),
    },
  ),
};

export const noShotCommands = {
  noShot: command(
    'side',
    { round: valid.round, unitId: valid.id },
    (play, { round, unitId }) => {
      const found = refuseUnlessAt(play.battle, round, 'combat') ?? ownParticipant(play, { unitId });
      if (found instanceof Refusal) return found;
      if (found.unit?.combat?.attacks) return conflict('noChange', `${found.label} has attacked already.`);
      if (play.battle.noShots[unitId]) return conflict('noChange', `${found.label} has no shot already.`);
      play.emit({ type: 'noShotDeclared', unitId });
      return `${found.label} had no shot`;
    },
    { resumes: true },
  ),
};

/** The answers that only the table has. They can be corrected at any later time, and once the game is over. */
import { z } from 'zod';
import { conflict, malformed } from '../../common/refusal.ts';
import { UNIT_TYPE_CODES, UNIT_TYPES } from '../../rules/card/card.ts';
import { signed } from '../../rules/working.ts';
import { command } from '../engine/command.ts';
import { findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { isAboutPieces } from './data.ts';
import { beginChange, findObjective, NO_SUCH_OBJECTIVE, unlessSecret } from './objectives.ts';
import { isOpenTo, lastAnsweredRound, scoreOf } from './score.ts';
import { SCENARIO_LIMITS } from './state.ts';
import { nameOf, titleOf } from './wording.ts';

const { id } = valid;
const AFTER_END = { afterEnd: true } as const;

/** "the score is Red 3, Blue 1". */
export function describeScore({ battle }: Play): string {
  return `the score is ${battle.sides.map((side) => `${side.name} ${scoreOf(battle, side.id).total}`).join(', ')}`;
}

export const answerCommands = {
  holdObjective: command(
    'player',
    { objectiveId: id, round: valid.round, sideId: id.nullable() },
    (play, { objectiveId, round, sideId }) => {
      const place = findObjective(play, objectiveId);
      if (!place) return NO_SUCH_OBJECTIVE;
      const { terms, holders } = place.objective;
      if (terms.kind !== 'hold')
        return conflict('wrongKind', `${titleOf(terms)} is not an objective to hold.`);
      if (round < 1 || round > lastAnsweredRound(play.battle))
        return conflict('wrongMoment', `Round ${round} has not come to its End Phase.`);
      const side = findSide(play.battle, sideId ?? '');
      if (sideId !== null && !side) return NO_SUCH_SIDE;
      const sentence = `${side?.name ?? 'Nobody'} held ${nameOf(terms)} in round ${round}`;
      if ((holders[round] ?? null) === sideId)
        return conflict('noChange', `${sentence}, as entered already.`);
      play.emit({ type: 'objectiveHeld', ...beginChange(play, place), round, sideId });
      return unlessSecret(place, `${sentence}; ${describeScore(play)}`);
    },
    AFTER_END,
  ),

  /** Adds to what a side has carried, scanned, got off the table or destroyed on paper. */
  countObjective: command(
    'side',
    {
      objectiveId: id,
      sideId: id,
      by: valid.difference(SCENARIO_LIMITS.count),
      unitType: z.enum(UNIT_TYPE_CODES).optional(),
    },
    (play, { objectiveId, sideId, by, unitType = null }) => {
      const place = findObjective(play, objectiveId);
      if (!place) return NO_SUCH_OBJECTIVE;
      const side = findSide(play.battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      const denied = play.refuseFor({ sideId });
      if (denied) return denied;
      const { terms, tallies } = place.objective;
      const title = titleOf(terms);
      if (terms.kind === 'hold' || isAboutPieces(terms.kind))
        return conflict('wrongKind', `${title} is not counted by hand.`);
      if (!isOpenTo(place.objective, sideId)) return conflict('notOpen', `${title} is not for ${side.name}.`);
      const isKills = terms.kind === 'kills';
      if ((isKills && terms.value !== 'points') !== (unitType !== null))
        return malformed('unitType: give it for kills by type, and for nothing else');
      const before = tallies.find((each) => each.sideId === sideId && each.unitType === unitType)?.count ?? 0;
      const most = (isKills ? undefined : terms.most) ?? SCENARIO_LIMITS.count;
      const tally = { sideId, unitType, count: before + by };
      if (tally.count < 0) return conflict('tooFew', `${title}: ${side.name} has only ${before}.`);
      if (by > 0 && tally.count > most) return conflict('limit', `${title}: no more than ${most} count.`);
      play.emit({ type: 'objectiveCounted', ...beginChange(play, place), tally });
      const what = unitType ? ` ${UNIT_TYPES[unitType].label}` : isKills ? ' PV' : '';
      const change = `${signed(by)}${what} for ${side.name}, ${tally.count} in all`;
      return unlessSecret(place, `${title}: ${change}; ${describeScore(play)}`);
    },
    AFTER_END,
  ),
};

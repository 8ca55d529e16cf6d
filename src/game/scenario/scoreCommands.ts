/** Victory points that are given by hand, on top of what objectives score. They can still be corrected once the game is over. */
import { conflict } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import { command, type Outcome } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import * as schemas from '../field/schemas.ts';
import { describeScore } from './answerCommands.ts';

/** Gives a side the score that `pointsFrom` makes of its present one. */
function score(play: Play, sideId: string, pointsFrom: (now: number) => number): Outcome {
  const side = findSide(play.battle, sideId);
  if (!side) return NO_SUCH_SIDE;
  const before = play.battle.field.victoryPoints[sideId] ?? 0;
  const points = pointsFrom(before);
  if (Math.abs(points) > LIMITS.victoryPoints)
    return conflict(
      'limit',
      `A score goes no further than ${count(LIMITS.victoryPoints, 'point')} either way.`,
    );
  play.emit({ type: 'victoryPointsSet', sideId, points });
  const has = `${side.name} has ${count(points, 'victory point')}`;
  return play.battle.objectives.length > 0
    ? `${has} given by hand (was ${before}); ${describeScore(play)}`
    : `${has} (was ${before})`;
}

export const scoreCommands = {
  setVictoryPoints: command(
    'editor',
    { sideId: valid.id, points: schemas.victoryPoints },
    (play, { sideId, points }) => score(play, sideId, () => points),
    { afterEnd: true },
  ),

  changeVictoryPoints: command(
    'editor',
    { sideId: valid.id, by: valid.difference(2 * LIMITS.victoryPoints) },
    (play, { sideId, by }) => score(play, sideId, (now) => now + by),
    { afterEnd: true },
  ),
};

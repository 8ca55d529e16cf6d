/** Random commands about objectives. */

import { isAboutPieces } from '../scenario/data.ts';
import { allObjectives } from '../scenario/objectives.ts';
import { lastAnsweredRound } from '../scenario/score.ts';
import { OBJECTIVE_KINDS } from '../scenario/state.ts';
import type { Chooser, Moves } from './moves.ts';
import { on } from './unitMoves.ts';

export function someObjective({ view, pick, between }: Chooser) {
  const kind = pick([...OBJECTIVE_KINDS, 'hold', 'hold']);
  const pieces = { pieceIds: Object.keys(view.field.pieces).slice(0, 3), drawOne: pick([true, false]) };
  return {
    kind,
    points: between(1, 3),
    sideId: pick([null, pick(view.sides).id, pick(view.sides).id]),
    ...(isAboutPieces(kind) && pieces),
  };
}

const anyOf =
  (...kinds) =>
  ({ game, pick }: Chooser) =>
    pick(allObjectives(game.battle).filter(({ objective }) => kinds.includes(objective.terms.kind)));
const anyObjective = anyOf(...OBJECTIVE_KINDS);

export const SCENARIO_MOVES: Moves = {
  setPlan: on(
    (c) => c.pick(c.view.sides),
    1,
    ({ pick, between }, { id: sideId }) => ({
      title: 'The ford',
      summary: '',
      roles: {
        [sideId]: { name: 'Raiders', briefing: pick([undefined, 'Cross it.']), edge: 'south', zones: [] },
      },
      deploys: false,
      arrivals: [{ sideId, round: between(1, 3), name: 'Relief', edge: null }],
      victory: { points: pick([null, 6]), lastSide: pick([true, false]) },
    }),
  ),
  addObjective: on(someObjective, 3, (c, objective) => ({
    objective: { ...objective, secret: objective.sideId !== null && c.pick([true, false]) },
  })),
  editObjective: on(anyObjective, 1, (c, { objective: { id, terms, sideId, pieceIds }, keeper }) => ({
    objectiveId: id,
    objective: { ...terms, points: c.between(0, 5), sideId, pieceIds, secret: keeper !== undefined },
  })),
  removeObjective: on(anyObjective, 1, (_, { objective }) => ({ objectiveId: objective.id })),
  revealObjective: on(
    ({ game, pick }) => pick(allObjectives(game.battle).filter(({ keeper }) => keeper)),
    4,
    (_, { objective }) => ({ sideId: objective.sideId, objectiveId: objective.id }),
  ),
  holdObjective: on(
    (c) => lastAnsweredRound(c.game.battle) > 0 && anyOf('hold')(c),
    6,
    ({ game, view, pick, between }, { objective }) => ({
      objectiveId: objective.id,
      round: between(1, lastAnsweredRound(game.battle)),
      sideId: pick([null, ...view.order]),
    }),
  ),
  countObjective: on(anyOf('carry', 'scan', 'leave', 'commander', 'kills'), 3, (c, { objective }) => ({
    objectiveId: objective.id,
    sideId: objective.sideId ?? c.pick(c.view.order),
    by: c.pick([-1, 1, 2]),
    ...(objective.terms.kind === 'kills' && { unitType: c.pick(['BM', 'CV']) }),
  })),
};

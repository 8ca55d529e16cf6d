/** Finding, adding and revealing objectives, for every command that touches one. */

import { conflict, malformed, type Refusal } from '../../common/refusal.ts';
import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import { findSide, must, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import { findPiece } from '../field/field.ts';
import { NO_SUCH_PIECE } from '../field/pieces.ts';
import type { Side } from '../roster/state.ts';
import { beginHiddenEdit, hiddenEditLine } from '../units/hiding.ts';
import { flawInObjective } from './data.ts';
import type { SentObjective } from './schemas.ts';
import { type Objective, SCENARIO_LIMITS } from './state.ts';

export const NO_SUCH_OBJECTIVE: Refusal = conflict('noSuchObjective', 'That objective is not in the game.');

export interface ObjectivePlace {
  objective: Objective;
  /** The side whose secret it is. */
  keeper: Side | undefined;
}

export function allObjectives({ objectives, sides }: Battle): ObjectivePlace[] {
  return [
    ...objectives.map((objective) => ({ objective, keeper: undefined })),
    ...sides.flatMap((keeper) => (keeper.secretObjectives ?? []).map((objective) => ({ objective, keeper }))),
  ];
}

export function objectivesSeenBy(battle: Battle, audience: Audience): ObjectivePlace[] {
  return allObjectives(battle).filter(({ keeper }) => !keeper || audience.includes(keeper.id));
}

/** Those that the sender may know of. Other sides are told that a secret one does not exist. */
export function knownObjectives({ battle, who }: Play): ObjectivePlace[] {
  return allObjectives(battle).filter(({ keeper }) => !keeper || isInsider(who, keeper.id));
}

export function findObjective(play: Play, objectiveId: string): ObjectivePlace | undefined {
  return knownObjectives(play).find(({ objective }) => objective.id === objectiveId);
}

/** Begins a change to an objective, and gives the fields by which an event names it. */
export function beginChange(
  play: Play,
  { objective, keeper }: ObjectivePlace,
): { objectiveId: string; keeperId: string | null } {
  if (keeper) beginHiddenEdit(play, keeper);
  return { objectiveId: objective.id, keeperId: keeper?.id ?? null };
}

/** The log line of a change to an objective: `sentence`, unless that would tell of a secret. */
export function unlessSecret({ keeper }: Pick<ObjectivePlace, 'keeper'>, sentence: string): string {
  return keeper ? hiddenEditLine(keeper) : sentence;
}

/** A fair die next to never needs as many, and one that is stuck on a face must not hold up the room. */
const MOST_DRAWS = 100;

/** A face that stands for no piece is rolled again. */
function drawFrom(play: Play, pieceIds: readonly string[]): string {
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const drawn = pieceIds[play.rollDie() - 1];
    if (drawn) return drawn;
  }
  return must(pieceIds[0], 'a piece to draw');
}

/** Adds an objective, or gives `earlier` new terms. Returns the side that keeps it secret, if any. */
export function setObjective(
  play: Play,
  sent: SentObjective,
  earlier?: Objective,
): Pick<ObjectivePlace, 'keeper'> | Refusal {
  const { sideId = null, pieceIds = [], secret, drawOne, ...terms } = sent;
  const flaw = flawInObjective(sent, sideId, pieceIds);
  if (flaw) return malformed(`objective: ${flaw}`);
  const side = findSide(play.battle, sideId ?? '');
  if (sideId !== null && !side) return NO_SUCH_SIDE;
  if (!pieceIds.every((pieceId) => findPiece(play.battle, pieceId))) return NO_SUCH_PIECE;
  const keeper = secret ? side : undefined;
  if (keeper && !isInsider(play.who, keeper.id)) return NOT_INSIDER;
  const others = keeper ? (keeper.secretObjectives ?? []) : play.battle.objectives;
  if (!earlier && others.length >= SCENARIO_LIMITS.objectives)
    return conflict('limit', `A game has at most ${SCENARIO_LIMITS.objectives} objectives.`);

  if (keeper) beginHiddenEdit(play, keeper);
  const id = earlier?.id ?? (keeper ? play.newHiddenId('o') : play.newId('o'));
  const drawnBefore = pieceIds.find((pieceId) => pieceId === earlier?.drawnId);
  const drawnId = drawOne ? (drawnBefore ?? drawFrom(play, pieceIds)) : null;
  const objective = { id, terms, sideId, pieceIds, drawnId };
  play.emit({ type: 'objectiveSet', keeperId: keeper?.id ?? null, objective });
  return { keeper };
}

/** Shows everyone a secret objective, which then adds to its side's score. */
export function reveal(play: Play, { id: objectiveId }: Objective, keeper: Side): void {
  play.guard(keeper.id);
  play.emit({ type: 'objectiveRevealed', objectiveId, keeperId: keeper.id, seq: play.game.seq + 1 });
}

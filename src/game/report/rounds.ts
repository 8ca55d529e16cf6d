/** The battle round by round, from a replay of the actions that stand. */

import type { Steps } from '../../common/steps.ts';
import { pointsForSkill } from '../../rules/card/points.ts';
import { isWreck } from '../../rules/unit/status.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { ENGINE } from '../concerns.ts';
import type { Action } from '../engine/action.ts';
import { sentenceFor } from '../engine/audience.ts';
import { firstBattle, standingSince } from '../engine/history/timeline.ts';
import { lancesOf } from '../engine/lookup.ts';
import type { FieldPiece } from '../field/field.ts';
import type { Game } from '../game.ts';
import type { Side } from '../roster/state.ts';
import { scoreOf } from '../scenario/score.ts';
import { statusNow } from '../units/status.ts';
import { onTable, type Unit, unitLabel, unitsIn } from '../units/unit.ts';

export interface SideStanding {
  sideId: string;
  lances: number;
  /** Of its cards that are on the table and not destroyed. Null for a side without cards. */
  points: number | null;
  victoryPoints: number;
  /** Its cards that were destroyed in this round. */
  lost: string[];
}

export interface ObjectiveStanding {
  label: string;
  sideId: string | null;
  left: number | null;
  start: number | null;
}

/** How things stood at the end of a round, and what happened in it. */
export interface RoundReport {
  round: number;
  /** In the order of play. */
  sides: SideStanding[];
  objectives: ObjectiveStanding[];
  /** Its log, oldest first, without the coming and going of turns. */
  lines: string[];
}

const MOST_LINES = 400;
/** Later rounds list no objectives or losses, which could otherwise come to far more than the game itself. */
const MOST_DETAILED_ROUNDS = 1000;
const ROUTINE: readonly GameEvent['type'][] = ['turnStarted', 'playerReady', 'moveMarked', 'roundBegan'];

/** A removal, or the early end of a phase, also begins by closing a turn. A turn that is put off moves the rotation on. */
function isRoutine({ events: [first, second] }: Action): boolean {
  if (first?.type === 'turnClosed' && first.finished) return true;
  const putOff = second?.type === 'rotated' && first?.type !== 'playerMoved';
  return !first || ROUTINE.includes(first.type) || putOff;
}

function standingOf(battle: Battle, side: Side, before: Battle | null): SideStanding {
  const { rules } = battle.settings;
  const isLost = (unit: Unit | undefined): boolean => unit !== undefined && isWreck(statusNow(unit, rules));
  const units = unitsIn(battle, onTable(side.players.flatMap(({ force }) => force)));
  const alive = units.filter((unit) => !statusNow(unit, rules).destroyed);
  return {
    sideId: side.id,
    lances: lancesOf(side),
    points:
      units.length > 0
        ? alive.reduce((sum, { card }) => sum + pointsForSkill(card.basePoints, card.skill), 0)
        : null,
    victoryPoints: scoreOf(battle, side.id).total,
    lost: before ? units.filter((unit) => isLost(unit) && !isLost(before.units[unit.id])).map(unitLabel) : [],
  };
}

/** Most objectives stay as they are from round to round, and so share one entry. */
const objectiveStandings = new WeakMap<FieldPiece, ObjectiveStanding>();

function objectivesOf({ field }: Battle): ObjectiveStanding[] {
  return Object.values(field.pieces)
    .filter(({ objective }) => objective)
    .map((piece) => {
      const { label, sideId, tf, start } = piece;
      const standing = objectiveStandings.get(piece) ?? { label, sideId, left: tf, start: start.tf };
      objectiveStandings.set(piece, standing);
      return standing;
    });
}

/** The events of each round but the present one, and the actions that are worth a line, by round. */
function* sortByRound(game: Game): Steps<{ finished: GameEvent[][]; notable: Map<number, Action[]> }> {
  const finished: GameEvent[][] = [];
  const notable = new Map<number, Action[]>();
  let events: GameEvent[] = [];
  for (const action of standingSince(game, 0)) {
    const lines = notable.get(action.round) ?? [];
    if (lines.length < MOST_LINES && !isRoutine(action)) lines.push(action);
    notable.set(action.round, lines);
    for (const event of action.events) {
      if (event.type === 'roundBegan') {
        finished.push(events);
        events = [];
      }
      events.push(event);
    }
    yield;
  }
  return { finished, notable };
}

export function* roundReports(game: Game): Steps<RoundReport[]> {
  const { finished, notable } = yield* sortByRound(game);
  const reports: RoundReport[] = [];
  let before = firstBattle(game);
  for (let round = 0; round <= finished.length; round++) {
    const events = finished[round];
    const battle = events ? yield* ENGINE.applying(before, events) : game.battle;
    const detailed = round <= MOST_DETAILED_ROUNDS;
    reports.push({
      round,
      sides: battle.sides
        .toSorted((a, b) => battle.order.indexOf(a.id) - battle.order.indexOf(b.id))
        .map((side) => standingOf(battle, side, detailed && round > 0 ? before : null)),
      objectives: detailed ? objectivesOf(battle) : [],
      lines: (notable.get(round) ?? []).map((action) => sentenceFor([], game.battle, action)),
    });
    before = battle;
    yield;
  }
  return reports;
}

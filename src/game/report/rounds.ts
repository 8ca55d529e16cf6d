/** The battle round by round, from a replay of the actions that stand. */
import { pointsForSkill } from '../../rules/card/points.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { ENGINE } from '../concerns.ts';
import type { Action } from '../engine/action.ts';
import { sentenceFor } from '../engine/audience.ts';
import { firstBattle, standingSince } from '../engine/history/timeline.ts';
import { lancesOf } from '../engine/lookup.ts';
import type { Game } from '../game.ts';
import type { Side } from '../roster/state.ts';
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
const ROUTINE: readonly GameEvent['type'][] = ['turnStarted', 'playerReady', 'moveMarked', 'roundBegan'];

/** A removal, or the early end of a phase, also begins by closing a turn. A turn that is put off moves the rotation on. */
function isRoutine({ events: [first, second] }: Action): boolean {
  if (first?.type === 'turnClosed' && first.finished) return true;
  const putOff = second?.type === 'rotated' && first?.type !== 'playerMoved';
  return !first || ROUTINE.includes(first.type) || putOff;
}

function standingOf(battle: Battle, side: Side, before: Battle): SideStanding {
  const isWreck = (unit: Unit | undefined): boolean =>
    unit !== undefined && statusNow(unit, battle.settings.rules).destroyed;
  const units = unitsIn(battle, onTable(side.players.flatMap(({ force }) => force)));
  const alive = units.filter((unit) => !isWreck(unit));
  return {
    sideId: side.id,
    lances: lancesOf(side),
    points:
      units.length > 0
        ? alive.reduce((sum, { card }) => sum + pointsForSkill(card.basePoints, card.skill), 0)
        : null,
    victoryPoints: battle.field.victoryPoints[side.id] ?? 0,
    lost: units.filter((unit) => isWreck(unit) && !isWreck(before.units[unit.id])).map(unitLabel),
  };
}

/** The battle just before each round began, and as it is now. */
function battlesByRound(game: Game, actions: readonly Action[]): Battle[] {
  const battles: Battle[] = [];
  let unapplied: GameEvent[] = [];
  for (const event of actions.flatMap(({ events }) => events)) {
    if (event.type === 'roundBegan') {
      battles.push(ENGINE.apply(battles.at(-1) ?? firstBattle(game), unapplied));
      unapplied = [];
    }
    unapplied.push(event);
  }
  return [...battles, game.battle];
}

export function roundReports(game: Game): RoundReport[] {
  const actions = standingSince(game, 0);
  const notable = new Map<number, Action[]>();
  for (const action of actions) {
    const lines = notable.get(action.round) ?? [];
    if (lines.length < MOST_LINES && !isRoutine(action)) lines.push(action);
    notable.set(action.round, lines);
  }
  return battlesByRound(game, actions).map((battle, round, battles) => ({
    round,
    sides: battle.sides
      .toSorted((a, b) => battle.order.indexOf(a.id) - battle.order.indexOf(b.id))
      .map((side) => standingOf(battle, side, battles[round - 1] ?? battle)),
    objectives: Object.values(battle.field.pieces)
      .filter(({ objective }) => objective)
      .map(({ label, sideId, tf, start }) => ({ label, sideId, left: tf, start: start.tf })),
    lines: (notable.get(round) ?? []).map((action) => sentenceFor([], game.battle, action)),
  }));
}

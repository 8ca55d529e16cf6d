/** The battle report. It holds only what a watcher may see, so that it can be shared as it is. */

import { atOnce, type Steps } from '../../common/steps.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { type TimeReport, timeReport } from '../clock/report.ts';
import { type Result, resultOf } from '../ending/result.ts';
import { standingSince } from '../engine/history/timeline.ts';
import type { Phase } from '../engine/phases.ts';
import { phaseOf } from '../engine/phases.ts';
import type { Game } from '../game.ts';
import type { Identity } from '../roster/state.ts';
import { isScored, type Score, scoreOf } from '../scenario/score.ts';
import type { Settings } from '../settings/settings.ts';
import { type CombatReport, combatReport } from './combat.ts';
import { type DatedAttack, type Highlights, highlightsOf, type Story } from './highlights.ts';
import { type RoundReport, roundReports } from './rounds.ts';
import { tableWaitedMs } from './waiting.ts';

export interface BattleReport {
  name: string;
  moveBy: Settings['moveBy'];
  phase: Phase;
  sides: (Identity & { id: string })[];
  times: TimeReport;
  tableWaitedMs: number;
  /** From round 0, which is how the battle began, to the present one. */
  rounds: RoundReport[];
  combat: CombatReport;
  /** Only of a game that is over and has a result. One id for a winner, and several for a draw. */
  result?: Pick<Result, 'winnerIds'>;
  /** With `result`. */
  ending?: Ending;
}

export interface Ending extends Omit<Result, 'winnerIds'>, Highlights {
  /** Its title. */
  scenario: string | null;
  /** The winners first, and then by score. It is null in a game that kept none. */
  sides: { sideId: string; score: Score | null; conceded: boolean }[];
}

type Replayed = Pick<BattleReport, 'sides' | 'tableWaitedMs' | 'rounds' | 'combat' | 'result' | 'ending'>;

/**
 * Replaying a long game is slow, and a whole table asks for the same report at once. The next action makes another
 * `Game`, and so lets the old report go.
 */
const replays = new WeakMap<Game, Replayed>();

function endingOf(battle: Battle, story: Omit<Story, 'winnerId'>): Pick<BattleReport, 'result' | 'ending'> {
  const result = battle.over && resultOf(battle);
  if (!result) return {};
  const { winnerIds, ...why } = result;
  const scored = isScored(battle);
  const won = ({ sideId }: { sideId: string }): number => Number(winnerIds.includes(sideId));
  const sides = battle.sides
    .map(({ id }) => ({
      sideId: id,
      score: scored ? scoreOf(battle, id) : null,
      conceded: battle.concededIds.includes(id),
    }))
    .sort((a, b) => won(b) - won(a) || (b.score?.total ?? 0) - (a.score?.total ?? 0));
  const highlights = highlightsOf(battle, {
    ...story,
    winnerId: winnerIds.length === 1 ? winnerIds[0] : undefined,
  });
  return {
    result: { winnerIds },
    ending: { ...why, scenario: battle.plan?.title ?? null, sides, ...highlights },
  };
}

function* replay(game: Game): Steps<Replayed> {
  const rounds = yield* roundReports(game);
  const { battle } = game;
  const tookPart = new Set<string>();
  for (const round of rounds) for (const { sideId } of round.sides) tookPart.add(sideId);
  const sides = [...battle.sides, ...battle.removedSides.filter(({ id }) => tookPart.has(id))];
  const events: GameEvent[] = [];
  const attacks: DatedAttack[] = [];
  for (const action of standingSince(game, 0)) {
    for (const event of action.events) {
      events.push(event);
      if (event.type === 'attackMade') attacks.push({ round: action.round, attack: event });
    }
    yield;
  }
  const combat = yield* combatReport(battle, events);
  yield;
  return {
    sides: sides.map(({ id, name, color }) => ({ id, name, color })),
    tableWaitedMs: tableWaitedMs(game, events),
    rounds,
    combat,
    ...endingOf(battle, { rounds, combat, attacks }),
  };
}

export function* reporting(game: Game, now: number): Steps<BattleReport> {
  const replayed = replays.get(game) ?? (yield* replay(game));
  replays.set(game, replayed);
  yield;
  const { battle } = game;
  return {
    name: battle.settings.name,
    moveBy: battle.settings.moveBy,
    phase: phaseOf(battle),
    times: timeReport(game, now),
    ...replayed,
  };
}

export function battleReport(game: Game, now: number): BattleReport {
  return atOnce(reporting(game, now));
}

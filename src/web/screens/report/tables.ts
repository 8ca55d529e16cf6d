/** The report's tables as data, for the screen, Markdown and CSV alike. */

import { findSide } from '../../../game/engine/lookup.ts';
import { ROUND_PHASES } from '../../../game/engine/phases.ts';
import type { CombatTally } from '../../../game/report/combat.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import { formatDuration } from '../../kit/display/duration.ts';

export type Figure = number | { ms: number } | null;

export interface ReportRow {
  key: string;
  name: string;
  side?: BattleReport['sides'][number];
  figures: Figure[];
}

export interface ReportTable {
  title: string;
  /** Over the names, and then over each figure. */
  headings: readonly string[];
  rows: ReportRow[];
  /** Each row is a round, and is named by its number. */
  byRound?: true;
}

export type Timed = Pick<BattleReport, 'times' | 'sides'>;

export function formatFigure(figure: Figure): string {
  if (figure === null) return '–';
  return typeof figure === 'number' ? String(Math.round(figure * 10) / 10) : formatDuration(figure.ms);
}

export function roundTable({ times }: Timed): ReportTable {
  return {
    title: 'Round times',
    byRound: true,
    headings: ['Round', 'Init.', 'Move', 'Combat', 'End', 'Total'],
    rows: times.rounds.map((round) => ({
      key: String(round.round),
      name: String(round.round),
      figures: [...ROUND_PHASES.map((phase) => round[phase]), round.totalMs].map((ms) => ({ ms })),
    })),
  };
}

/** The slowest to start comes first. */
export function turnTable(report: Timed): ReportTable {
  return {
    title: 'Turn-start times',
    headings: ['Player', 'Average', 'Longest', 'Total', 'Reminders', 'Playing'],
    rows: report.times.players
      .toSorted((a, b) => b.averageWaitMs - a.averageWaitMs)
      .map((player) => ({
        key: player.playerId,
        name: player.left ? `${player.name} (left)` : player.name,
        side: findSide(report, player.sideId),
        figures: [
          player.turns === 0 ? null : { ms: player.averageWaitMs },
          { ms: player.longestWaitMs },
          { ms: player.waitedMs },
          player.reminders,
          { ms: player.playedMs },
        ],
      })),
  };
}

function tallyRows(
  report: BattleReport,
  tallies: readonly CombatTally[],
  figures: (tally: CombatTally) => Figure[],
): ReportRow[] {
  return tallies.map((tally) => ({
    key: tally.id,
    name: tally.name,
    side: findSide(report, tally.sideId ?? ''),
    figures: figures(tally),
  }));
}

export function damageTable(report: BattleReport, of: 'players' | 'units'): ReportTable {
  return {
    title: of === 'players' ? 'Damage by player' : 'Damage by unit',
    headings: [of === 'players' ? 'Player' : 'Unit', 'Dealt', 'Kills', 'Attacks', 'Hits', 'Taken'],
    rows: tallyRows(report, report.combat[of], ({ damage, kills, attacks, hits, damageTaken }) => [
      damage,
      kills,
      attacks,
      hits,
      damageTaken,
    ]),
  };
}

export function luckTable(report: BattleReport): ReportTable {
  const rolled = report.combat.players.filter(({ rolls }) => rolls > 0);
  return {
    title: 'Dice against expectation',
    headings: ['Player', 'Rolls', 'Made', 'Expected'],
    rows: tallyRows(report, rolled, ({ rolls, rollsMade, rollsExpected }) => [
      rolls,
      rollsMade,
      rollsExpected,
    ]),
  };
}

const SIDE_COLUMNS = [
  { key: 'points', heading: 'Points' },
  { key: 'victoryPoints', heading: 'Victory points' },
] as const;

/** Points need cards, and victory points a scenario: a game without them has no such column. */
export function sideTable(report: BattleReport, round: number): ReportTable {
  const standings = report.rounds.flatMap(({ sides }) => sides);
  const columns = SIDE_COLUMNS.filter(({ key }) => standings.some((standing) => standing[key]));
  return {
    title: round === 0 ? 'At the start' : `After round ${round}`,
    headings: [
      'Side',
      report.moveBy === 'lance' ? 'Lances' : 'Units',
      ...columns.map(({ heading }) => heading),
    ],
    rows: (report.rounds[round]?.sides ?? []).map((standing) => {
      const { sideId, lances } = standing;
      const side = findSide(report, sideId);
      return {
        key: sideId,
        name: side?.name ?? '',
        side,
        figures: [lances, ...columns.map(({ key }) => standing[key])],
      };
    }),
  };
}

export function objectiveTable(report: BattleReport, round: number): ReportTable {
  return {
    title: 'Objectives',
    headings: ['Objective', 'Left', 'At the start'],
    rows: (report.rounds[round]?.objectives ?? []).map(({ label, sideId, left, start }, index) => ({
      key: String(index),
      name: left === 0 ? `${label} (destroyed)` : label,
      side: findSide(report, sideId ?? ''),
      figures: [left, start],
    })),
  };
}

export function lastRound(report: BattleReport): number {
  return report.rounds.length - 1;
}

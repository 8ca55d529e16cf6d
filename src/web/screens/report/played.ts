/** Tables often tap Next round before they decide to stop. A last round that never got past Initiative is shown as the end of the one before. */
import type { TimeReport } from '../../../game/clock/report.ts';
import type { BattleReport } from '../../../game/report/report.ts';

/** The times of a game that is over. */
export function timesAsPlayed(times: TimeReport): TimeReport {
  const [before, last] = times.rounds.slice(-2);
  if (!before || !last || last.totalMs > last.initiative) return times;
  const merged = { ...before, end: before.end + last.totalMs, totalMs: before.totalMs + last.totalMs };
  return { ...times, rounds: [...times.rounds.slice(0, -2), merged] };
}

export function asPlayed(report: BattleReport): BattleReport {
  const times = report.phase === 'over' ? timesAsPlayed(report.times) : report.times;
  const [before, last] = report.rounds.slice(-2);
  if (times === report.times || !before || !last) return report;
  const sides = before.sides.map((side) => {
    const later = last.sides.find(({ sideId }) => sideId === side.sideId);
    return later ? { ...later, lost: [...side.lost, ...later.lost] } : side;
  });
  const merged = { ...last, round: before.round, sides, lines: [...before.lines, ...last.lines] };
  return { ...report, times, rounds: [...report.rounds.slice(0, -2), merged] };
}

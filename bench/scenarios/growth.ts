/** Whether any cost grows faster than the game does. It runs in this process, with no server or disk. */
import { Refusal } from '../../src/common/refusal.ts';
import { atOnce } from '../../src/common/steps.ts';
import { advance, NO_GAME } from '../../src/game/game.ts';
import { battleReport } from '../../src/game/report/report.ts';
import { checkGameFile, toGameFile } from '../../src/game/storage/gameFile.ts';
import { processCpuMs } from '../../src/server/limits/work.ts';
import { atMost, type Figure, ms, times } from '../figures.ts';
import { ablaze, Log } from '../logs.ts';

const RUNS = 3;
/** The clock of some systems ticks only every few milliseconds. */
const SHORTEST_RUN_MS = 100;

type Work = (log: Log) => unknown;

const open: Work = ({ actions }) => actions.reduce(advance, NO_GAME);
/** A copy of the game has no report yet. */
const report: Work = ({ game }) => battleReport({ ...game }, 0);
const join: Work = ({ view }) => JSON.stringify(view);

const check: Work = ({ actions }) => {
  const checked = atOnce(checkGameFile(toGameFile(actions), 0, () => 1));
  if (checked instanceof Refusal) throw new Error(checked.message);
};

const rollBackAndRedo: Work = (log) =>
  log.try({ type: 'redo', seq: 2 }, log.try({ type: 'rollBack', seq: 2, through: log.game.seq }).game);

interface Axis {
  /** The smaller size and the larger. */
  title: string;
  make(scale: number): Log;
  works: Record<string, Work>;
}

const AXES: readonly Axis[] = [
  {
    title: '100 and 1,000 units',
    make: (scale) =>
      new Log()
        .withUnits(100 * scale)
        .playUntil(500)
        .playUntil(({ phase }) => phase === 'combat'),
    works: {
      Joining: join,
      'Ending Combat': (log) => log.try({ type: 'endPhase', round: log.game.battle.round, phase: 'combat' }),
      Opening: open,
      'The report': report,
    },
  },
  {
    title: '100 and 1,000 vehicles in 20 and 200 fires',
    make: (scale) => ablaze(100 * scale, 20 * scale),
    works: { 'Working them out': (log) => log.try({ type: 'settleFires', round: 1, rollRest: true }) },
  },
  {
    title: '2,500 and 25,000 actions',
    make: (scale) => new Log().withUnits(150).playUntil(2500 * scale),
    works: { Opening: open, Importing: check, 'The report': report, 'Roll back and Redo': rollBackAndRedo },
  },
];

function cpuMsOf(work: () => unknown): number {
  const start = processCpuMs();
  let repeats = 0;
  for (; processCpuMs() - start < SHORTEST_RUN_MS; repeats++) work();
  return (processCpuMs() - start) / repeats;
}

export async function growth(): Promise<Figure[]> {
  return AXES.flatMap(({ title, make, works }) => {
    const logs = [make(1), make(10)];
    const figures = Object.entries(works).map(([name, work]) => {
      // The sizes take turns, and the least of each counts, which leaves out compiling.
      const runs = Array.from({ length: RUNS }, () => logs.map((log) => cpuMsOf(() => work(log))));
      const [small = 0, large = 0] = logs.map((_, size) => Math.min(...runs.map((run) => run[size] ?? 0)));
      return atMost(`  ${name}: ${ms(small)} and ${ms(large)}`, large / small, 15, times);
    });
    return [{ what: title, value: '' }, ...figures];
  });
}

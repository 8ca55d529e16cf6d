import { standingSince } from '../engine/history/timeline.ts';
import type { Game } from '../game.ts';

interface Wait {
  fromMs: number;
  toMs: number;
}

/** The same waits that the players' own times count. */
function waitsOf(game: Game): Wait[] {
  const closed = standingSince(game, 0)
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'turnClosed' && event.timing ? event.timing : []))
    .map(({ calledAtMs, waitedMs }) => ({ fromMs: calledAtMs, toMs: calledAtMs + waitedMs }));
  const running = Object.values(game.calls).flatMap(({ calledAtMs, startedAtMs }) =>
    startedAtMs === null ? [] : { fromMs: calledAtMs, toMs: startedAtMs },
  );
  return [...closed, ...running];
}

/** The game time in which someone had been called and had not started. Waiting for two at once counts once. */
export function tableWaitedMs(game: Game): number {
  let totalMs = 0;
  let countedToMs = 0;
  for (const { fromMs, toMs } of waitsOf(game).sort((a, b) => a.fromMs - b.fromMs)) {
    totalMs += Math.max(0, toMs - Math.max(fromMs, countedToMs));
    countedToMs = Math.max(countedToMs, toMs);
  }
  return totalMs;
}

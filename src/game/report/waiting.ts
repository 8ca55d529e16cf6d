import { type Span, waitSpans } from '../clock/time.ts';
import { standingSince } from '../engine/history/timeline.ts';
import type { Game } from '../game.ts';

/** The same waits that the players' own times count. */
function waitsOf(game: Game): Span[] {
  const closed = standingSince(game, 0)
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type !== 'turnClosed' || !event.timing) return [];
      const { calledAtMs, waitedMs } = event.timing;
      return event.waits ?? { fromMs: calledAtMs, toMs: calledAtMs + waitedMs };
    });
  const running = Object.values(game.calls).flatMap((call) =>
    call.startedAtMs === null ? [] : waitSpans(call, call.startedAtMs),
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

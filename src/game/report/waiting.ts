import type { GameEvent } from '../battle.ts';
import { type Span, waitSpans } from '../clock/time.ts';
import type { Game } from '../game.ts';

/** The same waits that the players' own times count. */
function waitsOf(game: Game, events: readonly GameEvent[]): Span[] {
  const closed = events
    .filter((event) => event.type === 'turnClosed')
    .flatMap((event) => {
      if (!event.timing) return [];
      const { calledAtMs, waitedMs } = event.timing;
      return event.waits ?? { fromMs: calledAtMs, toMs: calledAtMs + waitedMs };
    });
  const running = Object.values(game.calls).flatMap((call) =>
    call.startedAtMs === null ? [] : waitSpans(call, call.startedAtMs),
  );
  return [...closed, ...running];
}

/** The game time in which someone had been called and had not started. Waiting for two at once counts once. */
export function tableWaitedMs(game: Game, events: readonly GameEvent[]): number {
  let totalMs = 0;
  let countedToMs = 0;
  for (const { fromMs, toMs } of waitsOf(game, events).sort((a, b) => a.fromMs - b.fromMs)) {
    totalMs += Math.max(0, toMs - Math.max(fromMs, countedToMs));
    countedToMs = Math.max(countedToMs, toMs);
  }
  return totalMs;
}

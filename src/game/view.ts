/** The one projection of a game for other eyes. Each concern lists what may be seen of its part, so a new field is private until it is listed. */
import type { ConcernViews } from './concerns.ts';
import { ENGINE } from './concerns.ts';
import type { Audience } from './engine/audience.ts';
import { phaseOf } from './engine/phases.ts';
import { isFireOwed } from './field/fires.ts';
import type { Game } from './game.ts';
import { unreadyIds } from './turns/view.ts';

export interface View extends ConcernViews {
  seq: number;
  /** In the End Phase, what the table is waiting for. */
  end: { waitingFor: string[]; fireOwed: boolean } | null;
}

export function viewOf(game: Game, audience: Audience, now: number): View {
  const { seq, battle } = game;
  const end =
    phaseOf(battle) === 'end' ? { waitingFor: unreadyIds(battle), fireOwed: isFireOwed(battle) } : null;
  const viewing = { game, battle, audience, now };
  return Object.assign({ seq, end }, ...ENGINE.concerns.map((concern) => concern.view?.(viewing)));
}

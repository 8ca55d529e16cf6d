import { list } from '../../common/words.ts';
import { lanceCount, placeOf } from '../../game/engine/lookup.ts';
import { type Stage, stageName } from '../../game/engine/phases.ts';
import type { SideView } from '../../game/roster/view.ts';
import type { Share } from '../../game/turns/rotation.ts';
import type { View } from '../../game/view.ts';
import { signed } from '../../rules/working.ts';

/** "Round 3 · Movement". */
export function momentOf(view: Stage & { round: number }, separator: string = ' · '): string {
  const { round, phase } = view;
  return phase === 'setup' || phase === 'over'
    ? stageName(view)
    : `Round ${round}${separator}${stageName(view)}`;
}

/** "Move 2 lances". */
export function taskOf(view: View, turn: Share): string {
  const verb = view.deploying
    ? 'Place'
    : view.airMoves
      ? 'Fly'
      : view.phase === 'movement'
        ? 'Move'
        : 'Attack with';
  return `${verb} ${lanceCount(view, turn.lances)}`;
}

export function lancesLabel(game: Parameters<typeof lanceCount>[0]): string {
  return game.settings.moveBy === 'lance' ? 'Lances' : 'Units';
}

export function nameOf(view: View, playerId: string): string {
  return placeOf(view, playerId).player.name;
}

/** "9", or "7 +2 = 9" for a side with a bonus. */
export function rollOf(view: View, side: SideView): string | undefined {
  const dice = view.initiative?.rolls[side.id];
  const bonus = view.initiative?.bonuses[side.id] ?? 0;
  return dice === undefined || bonus === 0 ? dice?.toString() : `${dice} ${signed(bonus)} = ${dice + bonus}`;
}

/** "Ana, Bo and Cy". */
export function namesOf(view: View, playerIds: readonly string[]): string {
  return list(playerIds.map((playerId) => nameOf(view, playerId)));
}

/** Who has still to close the round. */
export function readinessOf(view: View, waitingFor: readonly string[]): string {
  return waitingFor.length > 0 ? `Waiting for ${namesOf(view, waitingFor)}` : 'Everyone is ready';
}

/** The result, once a victory condition is met. It has no full stop. */
export function prospectOf({ victory, result }: View): string | undefined {
  return victory && result ? `${result.headline}, if it ends here` : undefined;
}

/** Why this could be the last round, and with what result. */
export function offerOf(view: View): string | undefined {
  const prospect = prospectOf(view);
  return prospect ? `${view.victory?.text} ${prospect}.` : view.victory?.text;
}

export const SHOUT = 'TAKE YOUR TURN!!!';

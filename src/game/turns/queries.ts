import { lancesOf } from '../engine/lookup.ts';
import type { Phase } from '../engine/phases.ts';
import type { PlayerView } from '../roster/view.ts';
import type { View } from '../view.ts';

/** Why this could be the last round. */
export function reasonToEnd(view: View): string | undefined {
  const [first, second] = view.sides.filter((side) => lancesOf(side) > 0);
  if (!first) return 'Nobody has anything left on the table.';
  if (!second) return `Only ${first.name} is left on the table.`;
  const { roundLimit } = view.settings;
  return roundLimit !== null && view.round >= roundLimit
    ? `The limit of round ${roundLimit} is reached.`
    : undefined;
}

/** Whether it matters which of a player's lances goes. */
export function isPartlyMoved(phase: Phase, player: PlayerView): boolean {
  return phase === 'movement' && player.unmoved > 0 && player.unmoved < player.lances;
}

import type { Phase } from '../battle.ts';
import type { PlayerView } from '../view.ts';

/** Whether it matters which of a player's lances goes. */
export function isPartlyMoved(phase: Phase, player: PlayerView): boolean {
  return phase === 'movement' && player.unmoved > 0 && player.unmoved < player.lances;
}

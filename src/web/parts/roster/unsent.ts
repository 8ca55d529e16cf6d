/** The roster as this device means it to be: with its taps counted that the game does not have yet. */

import type { PlayerView, SideView } from '../../../game/roster/view.ts';
import type { Session } from '../../link/session.ts';

/** How many lances the player will gain, or lose if it is negative. */
export function unsentLances({ outbox }: Session, playerId: string): number {
  return outbox.commands.reduce((sum, command) => {
    if (command.type === 'changeLances' && command.playerId === playerId) return sum + command.by;
    if (command.type !== 'giveLances') return sum;
    return (
      sum + (command.toId === playerId ? command.lances : command.fromId === playerId ? -command.lances : 0)
    );
  }, 0);
}

export function playersAsMeant({ outbox }: Session, side: SideView): PlayerView[] {
  const players = [...side.players];
  for (const { playerId, by = 0 } of outbox.pending('movePlayer')) {
    const from = players.findIndex(({ id }) => id === playerId);
    if (from >= 0 && players[from + by]) players.splice(from + by, 0, ...players.splice(from, 1));
  }
  return players;
}

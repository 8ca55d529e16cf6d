/** The unit that deals or takes damage, as a command names it: a card, or a paper unit. */

import type { PaperUnit } from '../../rules/unit/facts.ts';
import type { MoveMode } from '../../rules/unit/moveModes.ts';

/** `moved` stands in for a move that was not marked, or was marked wrongly. */
export interface CardParty {
  unitId: string;
  moved?: MoveMode;
}

/** A unit whose card is on paper: the facts that were typed in, and whose it is. */
export interface PaperParty {
  playerId: string;
  paper: PaperUnit;
  name?: string;
}

export type Party = CardParty | PaperParty;

/** "Ana's Tank". */
export function paperLabel(playerName: string, unitName: string | undefined): string {
  return `${playerName}'s ${unitName ?? 'unit'}`;
}

/** What the game knows a unit by. A player's paper units are told apart by their names, and one without a name has none. */
export function partyId(party: Party): string | undefined {
  if ('unitId' in party) return party.unitId;
  const name = party.name?.trim().toLowerCase();
  return name ? `${party.playerId}:${name}` : undefined;
}

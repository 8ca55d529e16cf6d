/** Who may shoot and be shot at, and what they are called. */
import { isPieceParty, pieceOfParty, type TargetParty, unitOfParty } from '../../../game/combat/shot.ts';
import { paperLabel } from '../../../game/damage/party.ts';
import { findPlayer, type Place } from '../../../game/engine/lookup.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { findUnit, unitLabel } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';

export function ownerOf(view: View, party: TargetParty): Place<SideView> | undefined {
  if (isPieceParty(party)) return undefined;
  return 'paper' in party ? findPlayer(view, party.playerId) : findUnit(view, party.unitId);
}

/** As the log has it. Undefined once it has left the game. */
export function partyLabel(view: View, party: TargetParty): string | undefined {
  if (isPieceParty(party)) return pieceOfParty(view, party)?.label;
  if ('paper' in party) {
    const owner = ownerOf(view, party);
    return owner && paperLabel(owner.player.name, party.name?.trim() || undefined);
  }
  const unit = unitOfParty(view, party);
  return unit && unitLabel(unit);
}

export function partyKey(party: TargetParty): string {
  if (isPieceParty(party)) return 'pieceId' in party ? party.pieceId : party.terrain;
  return 'paper' in party ? party.playerId : party.unitId;
}

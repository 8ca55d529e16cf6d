/** Who may shoot and be shot at, and what they are called. */
import { pieceOfParty, type TargetParty, unitOfParty } from '../../game/combat/shot.ts';
import { findPlayer, type Place } from '../../game/lookup.ts';
import { statusNow } from '../../game/units/status.ts';
import { findUnit, type Lance, onTable, type Unit, unitLabel, unitsIn } from '../../game/units/unit.ts';
import type { SideView, View } from '../../game/view.ts';
import { MOVEMENT } from '../../rules/movement/modes.ts';

export function ownerOf(view: View, party: TargetParty): Place<SideView> | undefined {
  if ('pieceId' in party) return undefined;
  return 'paper' in party ? findPlayer(view, party.playerId) : findUnit(view, party.unitId);
}

/** As the log has it. Undefined once it has left the game. */
export function labelOf(view: View, party: TargetParty): string | undefined {
  if ('pieceId' in party) return pieceOfParty(view, party)?.label;
  if ('paper' in party) {
    const owner = ownerOf(view, party);
    return owner && `${owner.player.name}'s ${party.name?.trim() || 'unit'}`;
  }
  const unit = unitOfParty(view, party);
  return unit && unitLabel(unit);
}

export function keyOf(party: TargetParty): string {
  if ('pieceId' in party) return party.pieceId;
  return 'paper' in party ? party.playerId : party.unitId;
}

/** Those on the table that are not destroyed. */
export function standing(view: View, lances: readonly Lance[]): Unit[] {
  return unitsIn(view, onTable(lances)).filter((unit) => !statusNow(unit, view.settings.rules).destroyed);
}

/** It can make no attack at all in this round. */
export function isBarred(view: View, unit: Unit): boolean {
  const { shutDown, stunned } = statusNow(unit, view.settings.rules);
  return shutDown || stunned || MOVEMENT.rows[unit.move?.mode ?? 'ground'].ownAttacks === null;
}

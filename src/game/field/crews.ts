/** Units that work on the field in place of attacking: they fight fires, lay smoke or clear woods. */

import { Refusal } from '../../common/refusal.ts';
import { type Participant, participantOf } from '../damage/harm.ts';
import type { Party } from '../damage/party.ts';
import type { Play } from '../engine/play.ts';
import { refuseCarried } from '../units/aboard.ts';
import { findUnit, NO_COMBAT, type Unit } from '../units/unit.ts';

/** A card or a paper unit for which the sender may act. */
export function ownParticipant(play: Play, party: Party): Participant | Refusal {
  const found = participantOf(play, party);
  if (found instanceof Refusal) return found;
  const denied = play.refuseFor({ sideId: found.side.id }) ?? refuseCarried(found.unit);
  if (denied) return denied;
  play.actAs(found.player.id);
  return found;
}

export function giveUpAttack(play: Play, unit: Unit, { fired }: { fired: boolean }): void {
  if (unit.combat?.attacks) play.remark('it has also attacked in this round');
  play.emit({ type: 'unitFought', unitId: unit.id, combat: { ...NO_COMBAT, attacks: 1, fired } });
}

function returnAttack(play: Play, unitId: string): void {
  const place = findUnit(play.battle, unitId);
  const spent = place?.unit.combat;
  if (!place || !spent?.attacks) return;
  const combat = { ...spent, attacks: spent.attacks - 1 };
  play.emit({ type: 'unitEdited', playerId: place.player.id, unitId, change: { combat } });
}

/** Calls off the crew with this id, or every crew on the piece with this id. */
export function callOffCrews(play: Play, itemId: string): void {
  for (const [crewId, { pieceId, unitId }] of Object.entries(play.battle.field.crews)) {
    if (crewId !== itemId && pieceId !== itemId) continue;
    play.emit({ type: 'takenOffField', itemId: crewId });
    if (unitId !== null) returnAttack(play, unitId);
  }
}

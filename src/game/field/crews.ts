/** A card that fights a fire gives up its attack for it, and has the attack back when it is called off. */
import type { Play } from '../play.ts';
import { findUnit } from '../units/unit.ts';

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

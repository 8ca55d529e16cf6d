/** Marks the units under an inferno round, so that the End Phase burns them with all others that were in fire. */

import { type AreaWeapon, engulfs } from '../../rules/area/weapon.ts';
import { burnsUnits, type Caught } from '../area/shot.ts';
import type { Play } from '../engine/play.ts';
import { ridersOf } from '../units/aboard.ts';
import { addCombat } from '../units/endPhase.ts';
import { NO_COMBAT } from '../units/unit.ts';

export function engulf(play: Play, weapon: AreaWeapon, targets: readonly Caught[]): void {
  if (!engulfs(weapon) || !burnsUnits(play.battle)) return;
  for (const { target } of targets) {
    if ('paper' in target) {
      const { playerId, paper, name = 'unit' } = target;
      const entry = { playerId, name, paper, path: 'crossed' } as const;
      play.emit({ type: 'paperUnitInFire', entryId: play.newId('e'), entry });
    } else if ('unitId' in target) {
      const riderIds = ridersOf(play.battle, target.unitId).map(({ id }) => id);
      for (const unitId of [target.unitId, ...riderIds])
        addCombat(play, unitId, { ...NO_COMBAT, engulfed: true });
    }
  }
}

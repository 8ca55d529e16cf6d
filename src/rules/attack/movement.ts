/** What the moves of both parties add to a target number. */

import { familyOf } from '../card/card.ts';
import { MOVEMENT } from '../unit/moveModes.ts';
import { type Part, part, sum } from '../working.ts';
import type { Engagement } from './attack.ts';
import { isDugIn, stanceOf } from './cover.ts';

export function attackerMovement({ attacker }: Engagement): Part {
  const { label, ownAttacks } = MOVEMENT.rows[attacker.moved];
  return part(label, familyOf(attacker.type) === 'infantry' ? 0 : (ownAttacks ?? 0));
}

export function targetMovement(engagement: Engagement): Part[] {
  const { moved, tmm, submerged } = engagement.target;
  if (engagement.air === 'airToAir') return [];
  const { toHitIt, addsTmm } = MOVEMENT.rows[moved];
  if (moved === 'immobile') return [part('Immobile target', toHitIt)];
  if (!addsTmm || isDugIn(engagement) || stanceOf(engagement)?.still) return [];
  const { targetAbilities } = engagement;
  if (moved !== 'jump') {
    const drive = submerged
      ? targetAbilities.parts((ability) => ability.hooks.asTarget?.submergedModifier?.(ability))
      : [];
    return [part('TMM', tmm), ...drive];
  }
  return [
    part('TMM', tmm),
    part('Target jumped', toHitIt),
    ...targetAbilities.parts((ability) => ability.hooks.asTarget?.jumpModifier?.(ability)),
  ];
}

export function movementModifier(engagement: Engagement): number {
  return sum(...targetMovement(engagement)).total;
}

/** What was said about a target in the last attack on it, for as long as that still holds. */

import { type Shot, type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import { shotsBy, targetIdOf } from '../../../../game/combat/shotsMade.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { linkageOf } from '../../../../game/networks/networks.ts';
import { isStationary, modeOf } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { type Attack, isPhysical, RANGE_BANDS, type RangeBand } from '../../../../rules/attack/attack.ts';
import type { MoveMode } from '../../../../rules/unit/moveModes.ts';
import type { Session } from '../../../link/session.ts';
import { type Stored, stored } from '../../../platform/storage.ts';
import { viewWithQueuedHits } from './queued.ts';
import { identityOf } from './recent.ts';

export interface Situation {
  round: number;
  attack: Attack;
}

function storedSituations({ code }: Session): Stored<Record<string, Situation>> {
  return stored<Record<string, Situation>>(`situations.${code}`, {});
}

/**
 * Woods hold until the target moves. Partial cover and a hit from the rear depend on where each attacker stands, and
 * so are never kept.
 */
export function stillHolds(
  { round, attack }: Situation,
  now: { round: number; targetMoved: MoveMode | undefined },
): Attack {
  const stayed = now.targetMoved !== undefined && isStationary(now.targetMoved);
  const ground = { woods: attack.woods, stance: attack.stance };
  if (round !== now.round) return stayed && round === now.round - 1 ? ground : {};
  return { ...ground, targetLit: attack.targetLit, targetInEcm: attack.targetInEcm };
}

/** The nearest range at which a linked friend has seen the target in this round, by its own shot or its network's. */
export function networkRangeOn(view: View, attacker: Party, target: TargetParty): RangeBand | undefined {
  const targetId = targetIdOf(target);
  const friendIds = (targetId && 'unitId' in attacker && linkageOf(view, attacker.unitId)?.friendIds) || [];
  const seen = friendIds
    .flatMap((id) => shotsBy(view, id))
    .filter((shot) => shot.targetId === targetId && shot.kind !== 'indirect' && !shot.jammed)
    .flatMap(({ kind, range, networkRange }) => (isPhysical(kind) ? 'short' : [range, networkRange]));
  return RANGE_BANDS.find((band) => seen.includes(band));
}

/** A paper unit without a name may be any of its player's. */
function isOneThing(target: TargetParty): boolean {
  return 'paper' in target ? Boolean(target.name?.trim()) : !('terrain' in target);
}

export function rememberSituation(session: Session, { target, attack }: Shot): void {
  if (!isOneThing(target)) return;
  const { round } = session.view;
  const known = storedSituations(session);
  const fresh = Object.entries(known.value).filter(([, each]) => each.round >= round - 1);
  known.set({ ...Object.fromEntries(fresh), [identityOf(target)]: { round, attack } });
}

export function recalledFor(session: Session, attacker: Party, target: TargetParty): Attack {
  const view = viewWithQueuedHits(session);
  const situation = storedSituations(session).value[identityOf(target)];
  const unit = unitOfParty(view, target);
  const targetMoved = 'pieceId' in target ? 'immobile' : unit && modeOf(unit);
  return {
    ...(situation && stillHolds(situation, { round: view.round, targetMoved })),
    networkRange: networkRangeOn(view, attacker, target),
  };
}

/** What was said about a target in the last attack on it, for as long as that still holds. */

import { type Shot, type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { findUnit } from '../../../../game/units/unit.ts';
import type { Attack } from '../../../../rules/attack/attack.ts';
import type { MoveMode } from '../../../../rules/unit/moveModes.ts';
import type { Session } from '../../../link/session.ts';
import { type Stored, stored } from '../../../platform/storage.ts';
import { identityOf } from './recent.ts';

export interface Situation {
  round: number;
  /** Whose network the attack's `networkRange` is of. */
  network: string | undefined;
  attack: Attack;
}

function storedSituations({ code }: Session): Stored<Record<string, Situation>> {
  return stored<Record<string, Situation>>(`situations.${code}`, {});
}

/** The game does not know who is linked, so a lance stands for a network. */
function networkOf({ view }: Session, attacker: Party): string | undefined {
  return 'unitId' in attacker ? findUnit(view, attacker.unitId)?.lance.id : undefined;
}

/**
 * Woods hold until the target moves, and a network's range for the round. Partial cover and a hit from the rear
 * depend on where each attacker stands, and so are never kept.
 */
export function stillHolds(
  { round, network, attack }: Situation,
  now: { round: number; network: string | undefined; targetMoved: MoveMode | undefined },
): Attack {
  const stayed = now.targetMoved === 'still' || now.targetMoved === 'immobile';
  const ground = { woods: attack.woods, stance: attack.stance };
  if (round !== now.round) return stayed && round === now.round - 1 ? ground : {};
  const { targetLit, networkRange } = attack;
  const linked = network !== undefined && network === now.network;
  return { ...ground, targetLit, ...(linked && { networkRange }) };
}

/** A paper unit without a name may be any of its player's. */
function isOneThing(target: TargetParty): boolean {
  return 'paper' in target ? Boolean(target.name?.trim()) : !('terrain' in target);
}

export function rememberSituation(session: Session, { attacker, target, attack }: Shot): void {
  if (!isOneThing(target)) return;
  const { round } = session.view;
  const known = storedSituations(session);
  const fresh = Object.entries(known.value).filter(([, each]) => each.round >= round - 1);
  const last = known.value[identityOf(target)];
  // A shot from outside the network says nothing about its range.
  const linked = attack.networkRange === undefined && last?.round === round ? last : undefined;
  const situation = {
    round,
    network: linked ? linked.network : networkOf(session, attacker),
    attack: linked ? { ...attack, networkRange: linked.attack.networkRange } : attack,
  };
  known.set({ ...Object.fromEntries(fresh), [identityOf(target)]: situation });
}

export function recalledFor(session: Session, attacker: Party, target: TargetParty): Attack {
  const { view } = session;
  const situation = storedSituations(session).value[identityOf(target)];
  if (!situation) return {};
  const targetMoved = 'pieceId' in target ? 'immobile' : unitOfParty(view, target)?.move?.mode;
  return stillHolds(situation, { round: view.round, network: networkOf(session, attacker), targetMoved });
}

/** What this device last shot at, with all that was typed in about it, so that the next shot starts from there. */
import type { TargetParty } from '../../../../game/combat/shot.ts';
import type { Session } from '../../../link/session.ts';
import { type Stored, stored } from '../../../platform/storage.ts';
import { partyKey } from '../parties.ts';

const KEPT = 3;

export interface Recent {
  round: number;
  target: TargetParty;
}

function storedTargets({ code }: Session): Stored<Recent[]> {
  return stored<Recent[]>(`recentTargets.${code}`, []);
}

/** A player's paper units are told apart by their names. */
export function identityOf(target: TargetParty): string {
  return `${partyKey(target)} ${('paper' in target && target.name?.trim()) || ''}`;
}

/** Newest first, each target once. */
export function withRecent(known: readonly Recent[], added: Recent): Recent[] {
  const others = known.filter(({ target }) => identityOf(target) !== identityOf(added.target));
  return [added, ...others].slice(0, KEPT);
}

/** How a target moved holds only for the round in which it was said. */
export function asOfRound({ round, target }: Recent, now: number): TargetParty {
  if (round === now) return target;
  if ('paper' in target) return { ...target, paper: { ...target.paper, moved: undefined } };
  return 'unitId' in target ? { unitId: target.unitId } : target;
}

export function rememberTarget(session: Session, target: TargetParty): void {
  const known = storedTargets(session);
  if (!('terrain' in target)) known.set(withRecent(known.value, { round: session.view.round, target }));
}

export function recentTargets(session: Session): TargetParty[] {
  return storedTargets(session).value.map((recent) => asOfRound(recent, session.view.round));
}

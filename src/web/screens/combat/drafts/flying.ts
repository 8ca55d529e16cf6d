/** What a card that flies has left to do in this Combat Phase, counting what is still in the outbox. */

import { positionOf } from '../../../../game/combat/positions.ts';
import { batteriesLeft, mayStrikeAgain } from '../../../../game/combat/shotsMade.ts';
import { cannotAttack } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { BOMBS, type BombName } from '../../../../rules/aerospace/bombs.ts';
import { POSITION_TEXTS } from '../../../../rules/aerospace/control.ts';
import type { Session } from '../../../link/session.ts';
import { partyKey } from '../parties.ts';
import { viewWithQueuedHits } from './queued.ts';

/** Those aboard that are dropped on a point. */
export function bombsLeft({ outbox }: Session, unit: Unit): BombName[] {
  return outbox
    .pending('dropBomb')
    .filter(({ attacker }) => partyKey(attacker) === unit.id)
    .reduce((left, { bomb }) => left.filter((_, at) => at !== left.indexOf(bomb)), unit.bombs ?? [])
    .filter((bomb) => BOMBS.rows[bomb].drops);
}

/** The attacks that it may make on top of its first. */
export function unfiredInAir(session: Session, unit: Unit): string[] {
  const view = viewWithQueuedHits(session);
  if (!unit.combat?.attacks || cannotAttack(view, unit)) return [];
  return [
    ...batteriesLeft(view, unit).map(({ name }) => name),
    ...(mayStrikeAgain(view, unit) ? ['A second strike'] : []),
  ];
}

/** "Tailed: B1", "Rear to fire". */
export function airNotes(session: Session, unit: Unit): string[] {
  const { view } = session;
  const engaged = view.dogfights.flatMap(({ attackerId, targetId }) => {
    const otherId = attackerId === unit.id ? targetId : attackerId;
    const position = positionOf(view, { unitId: unit.id }, { unitId: otherId });
    return position ? `${POSITION_TEXTS[position].label}: ${view.units[otherId]?.tag ?? 'a paper unit'}` : [];
  });
  return [...engaged, ...unfiredInAir(session, unit).map((name) => `${name} to fire`)];
}

/** Who is credited with what was destroyed. */
import type { GameEvent } from '../battle.ts';
import type { AttackEnd } from '../damage/events.ts';

interface Kill {
  by: AttackEnd;
  /** Null for an objective. For a passenger that was lost inside its carrier, the carrier's. */
  unitId: string | null;
}

/** A crash goes to whoever last damaged the unit, and a passenger to whoever destroyed its carrier. */
export function killersIn(events: readonly GameEvent[]): Kill[] {
  const kills: Kill[] = [];
  const killers = new Map<string | null, Kill | undefined>();
  const lastHitBy = new Map<string | null, AttackEnd>();
  const carrierIds = new Map<string, string>();
  let crashingId: string | undefined;
  const note = (by: AttackEnd | null | undefined, unitId: string | null): void => {
    const kill = by ? { by, unitId } : undefined;
    killers.set(unitId, kill);
    if (kill) kills.push(kill);
  };
  for (const event of events) {
    if (event.type === 'descentMade' && event.to === null) crashingId = event.unitId;
    else if (event.type === 'attackMade') {
      const { attacker, target, damage, kill } = event;
      if (attacker && damage > 0) lastHitBy.set(target.unitId, attacker);
      if (kill) note(target.unitId === crashingId ? lastHitBy.get(crashingId) : attacker, target.unitId);
      crashingId = undefined;
    } else if (event.type === 'riderHit' && event.kill) note(event.attacker, event.target.unitId);
    else if (event.type === 'owedRollsMade' && event.kill) note(event.attacker, event.unitId);
    else if (event.type === 'unitCarried' && event.aboard?.lost)
      carrierIds.set(event.unitId, event.aboard.carrierId);
    // A correction has brought the passenger back.
    else if (event.type === 'unitEdited' && event.change.condition?.effects.includes('destroyed') === false)
      carrierIds.delete(event.unitId);
  }
  return [...kills, ...[...carrierIds.values()].flatMap((id) => killers.get(id) ?? [])];
}

/** Tells whether a player's blast or strip caught that unit as a friend. Its riders' hits come just before a unit's own. */
export function friendlyFireIn(
  events: readonly GameEvent[],
): (by: AttackEnd, unitId: string | null) => boolean {
  const caught = new Set<string>();
  let riderIds: (string | null)[] = [];
  for (const event of events) {
    if (event.type === 'riderHit') riderIds.push(event.target.unitId);
    if (event.type !== 'attackMade') continue;
    for (const unitId of event.friendly ? [event.target.unitId, ...riderIds] : [])
      if (unitId) caught.add(`${event.attacker?.playerId} ${unitId}`);
    riderIds = [];
  }
  return ({ playerId }, unitId) => caught.has(`${playerId} ${unitId}`);
}

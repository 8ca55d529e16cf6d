/** The game as it will be once it has the attacks that this device has queued. */

import { type Reroll, spenderOf } from '../../../../game/combat/rerolls.ts';
import { aimShot, type Shot, unitOfParty } from '../../../../game/combat/shot.ts';
import { recordShot, targetIdOf } from '../../../../game/combat/shotsMade.ts';
import { partyId } from '../../../../game/damage/party.ts';
import { addMarker, listFor } from '../../../../game/units/markers.ts';
import { markedOf } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { applyMarks, marksBetween } from '../../../../rules/damage/marks.ts';
import type { Session } from '../../../link/session.ts';
import { draftsOf, type Sent, shotOf } from './draft.ts';

function withMarks(view: View, { marks = {} }: Sent): View {
  const units = { ...view.units };
  for (const [unitId, added] of Object.entries(marks)) {
    const unit = units[unitId];
    if (unit)
      units[unitId] = { ...unit, pending: marksBetween(unit.condition, applyMarks(markedOf(unit), added)) };
  }
  return { ...view, units };
}

/** What later attacks go by: that it was made, who spotted for it, and the markers that it left. */
function withShot(view: View, shot: Shot, { markers = [] }: Sent): View {
  const next = { ...view, shots: { ...view.shots } };
  recordShot(next, shot);
  const targetId = targetIdOf(shot.target);
  const spotterId = shot.spotter && partyId(shot.spotter);
  const attacks = aimShot(view, shot)?.attack.spotterAttacked === true;
  if (spotterId) next.spotters = { ...view.spotters, [spotterId]: { targetId, attacks } };
  if (!targetId || markers.length === 0) return next;

  const card = view.units[targetId];
  const marked = { ...(card ?? view.paperMarkers[targetId]) };
  for (const marker of markers) addMarker(marked, listFor(marker), marker);
  return card
    ? { ...next, units: { ...view.units, [targetId]: marked as Unit } }
    : { ...next, paperMarkers: { ...view.paperMarkers, [targetId]: marked } };
}

/** The counted abilities that it spends. */
function withUses(view: View, shot: Shot, rerolls: readonly Reroll[] = []): View {
  const spent = [
    ...rerolls.map(({ source }) => ({ party: spenderOf(shot, source), of: source })),
    ...(shot.attack.using ?? []).map((of) => ({ party: shot.attacker, of })),
  ];
  if (spent.length === 0) return view;
  const next = { ...view, units: { ...view.units } };
  for (const { party, of } of spent) {
    const unit = unitOfParty(next, party);
    if (unit)
      next.units[unit.id] = { ...unit, pilotUses: [...(unit.pilotUses ?? []), { of, round: view.round }] };
  }
  return next;
}

/** With it, the next attack shows the number and asks for the rolls that will be due. */
export function viewWithQueuedHits(session: Session): View {
  return draftsOf(session).reduce((view, draft) => {
    const { sent } = draft;
    if (!sent || session.outbox.fateOf(sent.commandId) !== 'waiting') return view;
    const shot = draft.type === 'attack' && shotOf(draft);
    return withMarks(shot ? withUses(withShot(view, shot, sent), shot, draft.rerolls) : view, sent);
  }, session.view);
}

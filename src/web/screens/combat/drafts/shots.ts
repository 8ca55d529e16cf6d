/** How a draft begins, and what the engine says of it. */

import { type Aimed, type Shot, type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import {
  batteriesLeft,
  extrasLeft,
  mayAttackAgain,
  otherWayOf,
  targetIdOf,
} from '../../../../game/combat/shotsMade.ts';
import { heldFireWarnings, spotterWarnings } from '../../../../game/combat/spotting.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import type { TurnView } from '../../../../game/turns/view.ts';
import { cannotAttack, isDoomed } from '../../../../game/units/status.ts';
import { findUnit, isCharged, type Unit } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { BOMBS, describeLoad } from '../../../../rules/aerospace/bombs.ts';
import { gunsOf } from '../../../../rules/artillery/guns.ts';
import {
  ATTACK_KINDS,
  type Attack,
  type AttackKind,
  attackWarnings,
  isCharge,
  RANGE_BANDS,
} from '../../../../rules/attack/attack.ts';
import type { ExtraAttack } from '../../../../rules/attack/extras.ts';
import { targetNumber } from '../../../../rules/attack/targetNumber.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { batteriesOf } from '../../../../rules/unit/arcs.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import type { Session } from '../../../link/session.ts';
import { randomId } from '../../../platform/ids.ts';
import { ownerOf, partyKey, partyLabel } from '../parties.ts';
import { AREA_SOURCES, type Draft, dropDraft, keepDraft, rollsMade } from './draft.ts';
import { gunsLeft } from './guns.ts';
import { viewWithQueuedHits } from './queued.ts';

const USUAL: Attack = { range: 'medium' };

export function paperUnitOf(playerId: string): Party {
  return { playerId, paper: {} };
}

/** How an attack on this target begins: as the declared Charge if there is one, else as a shot. */
export function openingAttack(
  view: View,
  attacker: Party | undefined,
  target: TargetParty | undefined,
): Attack {
  const charge = attacker && unitOfParty(view, attacker)?.move?.charge;
  if (!charge || !target) return USUAL;
  const declared =
    'paper' in target ? charge.targetId === null : unitOfParty(view, target)?.id === charge.targetId;
  return declared ? { ...USUAL, kind: charge.kind } : USUAL;
}

/** The draft that a path under `attack/` begins, if it begins one. */
export function newDraft(view: View, how: string, id: string): Draft | undefined {
  const entry = { id: randomId(), start: `${how}/${id}`, round: view.round, rolls: [] };
  const between = (attacker?: Party, target?: Party): Draft => ({
    ...entry,
    type: 'attack',
    attacker,
    target,
    attack: openingAttack(view, attacker, target),
  });
  const source = AREA_SOURCES.find((each) => each === how);
  if (source) return { ...entry, type: 'area', source, subjectId: id, targets: [] };
  const place = findUnit(view, id);
  switch (how) {
    case 'from': {
      const targetId = place?.unit.move?.charge?.targetId;
      return between({ unitId: id }, targetId && view.units[targetId] ? { unitId: targetId } : undefined);
    }
    case 'at': {
      const enemies = view.sides.filter((side) => side !== place?.side).flatMap(({ players }) => players);
      const [only, ...others] = enemies.filter(({ onPaper }) => onPaper > 0);
      return between(only && others.length === 0 ? paperUnitOf(only.id) : undefined, { unitId: id });
    }
    case 'paper':
      return between(paperUnitOf(id));
    case 'damage':
      return { ...entry, type: 'damage', unitId: id };
    case 'owed': {
      const hit = Object.hasOwn(view.owedHits, id) ? view.owedHits[id] : undefined;
      return hit && { ...entry, type: 'damage', unitId: hit.unitId, hitId: id };
    }
    default:
      return undefined;
  }
}

/** Gives a draft up. Its rolls count as taken back in the next one that begins in the same way. */
export function discardDraft(session: Session, draft: Draft): void {
  const { id, start, takenBack: earlier = [], replaces } = draft;
  if (replaces) session.outbox.dismiss(replaces);
  const [how = '', subject = ''] = start.split('/');
  const takenBack = [...earlier, ...rollsMade(draft)].slice(-LIMITS.rolls);
  const fresh = takenBack.length > 0 && newDraft(session.view, how, subject);
  if (fresh) keepDraft(session, { ...fresh, id, takenBack });
  else dropDraft(session, id);
}

/** Weapons, the kind that is chosen, and whatever else this attacker could do at some range. */
export function kindsFor({ attacker, target, attack }: Aimed, rules: RuleSwitches): AttackKind[] {
  const possible = (kind: AttackKind): boolean =>
    RANGE_BANDS.some(
      (range) => targetNumber(attacker, target, { kind, range, position: attack.position }, rules).allowed,
    );
  return ATTACK_KINDS.filter((kind) => kind === 'weapon' || kind === attack.kind || possible(kind));
}

/** Counts an attack that is still in the outbox, and no extra attack. */
function hasEnteredAttack({ view, outbox }: Session, unitId: string): boolean {
  return (
    Boolean(view.units[unitId]?.combat?.attacks) ||
    [...outbox.pending('strafe'), ...outbox.pending('dropBomb'), ...outbox.pending('rideTheWash')].some(
      ({ attacker }) => partyKey(attacker) === unitId,
    ) ||
    outbox.pending('attack').some(({ attacker, attack }) => partyKey(attacker) === unitId && !attack.extra)
  );
}

/** Counts one that is still in the outbox, and none that an attack has overruled. */
export function hasNoShot(session: Session, unitId: string): boolean {
  const { view, outbox } = session;
  const declared = view.noShots[unitId] ?? outbox.pending('noShot').some((sent) => sent.unitId === unitId);
  return declared && !hasEnteredAttack(session, unitId);
}

/** The extra attacks that a card has still to make in this round, and could. */
export function extrasOf(session: Session, unit: Unit): ExtraAttack[] {
  const view = viewWithQueuedHits(session);
  return cannotAttack(view, unit) ? [] : extrasLeft(view, view.units[unit.id] ?? unit, view.settings.rules);
}

/** What is left for a card that has attacked: the other half of forward and REAR fire, or else an extra attack. */
export function nextAttackOf(session: Session, attacker: Party): Attack {
  const unit = unitOfParty(session.view, attacker);
  if (!unit) return {};
  const [battery] = batteriesLeft(viewWithQueuedHits(session), unit);
  if (battery) return { battery: battery.name };
  const otherWay = otherWayOf(viewWithQueuedHits(session), unit.id);
  const [extra] =
    hasEnteredAttack(session, unit.id) && !otherWay.kind && !otherWay.using ? extrasOf(session, unit) : [];
  return extra ? { extra: extra.code } : otherWay;
}

/** The attacker's turn, if it is up and is this device's. */
export function ownTurnOf(session: Session, attacker: Party): TurnView | undefined {
  const { view } = session;
  const playerId = ownerOf(view, attacker)?.player.id ?? '';
  if (view.phase !== 'combat' || !myPlayerIds(session).includes(playerId)) return undefined;
  return view.turns.find((turn) => turn.playerId === playerId);
}

/** Artillery comes on top of a unit's own attack, and No shot speaks for both. */
export function hasGunToFire(session: Session, unit: Unit): boolean {
  return gunsLeft(session, unit).length > 0 && !hasNoShot(session, unit.id);
}

/** It has fired the guns that are its only weapons. */
function hasFiredOut(session: Session, unit: Unit): boolean {
  const { card } = unit;
  const isUnarmed = !/[1-9*]/.test(card.damage) && batteriesOf(card, []).length === 0;
  return isUnarmed && gunsOf(card).length > 0 && gunsLeft(session, unit).length === 0;
}

/** Whether the card has still to attack in this round, and can. */
export function isReady(session: Session, unit: Unit): boolean {
  const { kind, using } = otherWayOf(viewWithQueuedHits(session), unit.id);
  if (kind === 'rearWeapons' || using) return true;
  if (hasFiredOut(session, unit)) return false;
  return (
    !hasEnteredAttack(session, unit.id) && !hasNoShot(session, unit.id) && !cannotAttack(session.view, unit)
  );
}

export function warningsOf(session: Session, shot: Shot): string[] {
  const view = viewWithQueuedHits(session);
  const { extra, kind = 'weapon' } = shot.attack;
  const attacker = unitOfParty(view, shot.attacker);
  const target = unitOfParty(view, shot.target);
  const warnings = attackWarnings(kind, {
    attackerHasAttacked:
      attacker &&
      !extra &&
      hasEnteredAttack(session, attacker.id) &&
      !mayAttackAgain(view, attacker, shot.attack),
    targetIsCharged: target && isCharged(view.units, target.id, attacker?.id),
  });

  if (attacker && isCharge(kind) && attacker.move?.charge?.kind !== kind)
    warnings.push("This was not declared with the unit's move.");
  if (attacker && extra && !extrasOf(session, attacker).some(({ code }) => code === extra))
    warnings.push(`This unit has made all its ${extra} attacks.`);
  const byHand = attacker?.bombs?.filter((bomb) => !BOMBS.rows[bomb].drops) ?? [];
  if (byHand.length > 0)
    warnings.push(
      `Not counted: ${describeLoad(byHand).join(', ')}. Override the damage for what you fire, and take it off the card.`,
    );
  warnings.push(...heldFireWarnings(view, shot.attacker));
  if (shot.spotter) warnings.push(...spotterWarnings(view, shot.spotter, targetIdOf(shot.target)));
  // Teammates shoot at the same time, and may not have seen each other's hits.
  const overkill = target && isDoomed(target, view.settings.rules);
  return overkill ? ["This round's damage has destroyed this target already.", ...warnings] : warnings;
}

/** "Lantern (A1) → Warden (B1)". */
export function titleOf(view: View, draft: Draft): string {
  const name = (party: TargetParty | undefined): string => (party && partyLabel(view, party)) ?? '…';
  if (draft.type === 'area') return draft.plan?.title ?? 'An area attack';
  return draft.type === 'damage'
    ? `Damage to ${name({ unitId: draft.unitId })}`
    : `${name(draft.attacker)} → ${name(draft.target)}`;
}

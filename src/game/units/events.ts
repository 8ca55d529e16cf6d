import { z } from 'zod';
import { applyMarks, marksBetween } from '../../rules/damage/marks.ts';
import type { Battle } from '../battle.ts';
import { undrafted } from '../engine/drafts.ts';
import { event, type Footprint, leaveAlone, listOf, SUBJECT, secretOf } from '../engine/event.ts';
import { must, placeOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import type { Side } from '../roster/state.ts';
import { nextFlightOf } from './flight.ts';
import { markedOf } from './status.ts';
import * as schemas from './stored.ts';
import {
  findLance,
  isHullDown,
  isStationary,
  type LancePlace,
  memberIdsOf,
  NO_COMBAT,
  organisationOf,
  type Unit,
} from './unit.ts';

const { id, newId, name } = stored;
const unitIds = z.array(newId);
const tags = z.record(newId, schemas.tag);

export function unitIn(battle: Battle, unitId: string): Unit {
  return must(Object.hasOwn(battle.units, unitId) ? battle.units[unitId] : undefined, 'a unit');
}

export function lanceIn(battle: Battle, lanceId: string): LancePlace<Side> {
  return must(
    findLance(battle, (lance) => lance.id === lanceId),
    'a lance',
  );
}

/** A player's count follows from all their cards, so a change to what one of them is changes the player. */
export function forceEdit(playerId: string, ...changes: string[]): Footprint {
  return { changes: [playerId, ...changes], reads: [SUBJECT.phase], joins: [SUBJECT.anyRoster] };
}

/** A lance's formation and who holds its bonus. */
export function bonusSubject(lanceId: string): string {
  return `${lanceId}.bonus`;
}

/** Takes units out of their lances. A lance with none left is gone. */
function detach(battle: Battle, playerId: string, goneIds: readonly string[]): void {
  const { player } = placeOf(battle, playerId);
  for (const lance of player.force)
    lance.unitIds = lance.unitIds.filter((unitId) => !goneIds.includes(unitId));
  player.force = player.force.filter((lance) => lance.unitIds.length > 0);
}

/** Sets optional fields, and takes away those that are null. */
function amend(unit: Unit, change: { [Key in keyof Unit]?: Unit[Key] | null }): void {
  for (const [key, value] of Object.entries(change)) {
    if (value === null) Reflect.deleteProperty(unit, key);
    else if (value !== undefined) Reflect.set(unit, key, value);
  }
}

const ROUND_FIELDS = [
  'move',
  'washedTo',
  'descent',
  'transfer',
  'combat',
  'runsHot',
  'conditionInCombat',
  'changes',
  'changeFacts',
] as const satisfies (keyof Unit)[];

/** Takes away what lasts for one round only. */
export function clearRound(battle: Battle): void {
  // Looking at a unit through the draft costs far more, so only those that will change are.
  const units = undrafted(battle.units);
  for (const [unitId, unit] of Object.entries(units)) {
    const flight = nextFlightOf(unit);
    if (flight) unitIn(battle, unitId).flight = flight;
    if (unit.startedHullDown && !(isHullDown(unit) && isStationary(unit.move?.mode ?? 'still')))
      delete unitIn(battle, unitId).startedHullDown;
    const held = ROUND_FIELDS.filter((field) => unit[field]);
    for (const field of held) delete unitIn(battle, unitId)[field];
  }
}

export const unitEvents = {
  lanceAdded: event(
    { playerId: id, lanceId: newId, name, reserve: z.boolean(), ...schemas.organisation },
    {
      apply(battle, { playerId, lanceId, name, reserve, ...rest }) {
        const lance = { id: lanceId, name, reserve, unitIds: [], ...organisationOf(rest) };
        placeOf(battle, playerId).player.force.push(lance);
      },
      footprint: ({ playerId }) => forceEdit(playerId),
    },
  ),

  unitsAdded: event(
    {
      playerId: id,
      lanceId: id,
      units: z.array(
        z.strictObject({
          id: newId,
          tag: schemas.tag.or(z.literal('')),
          card: schemas.card,
          condition: schemas.condition,
          nickname: name.optional(),
          pilot: name.optional(),
          abilities: schemas.abilities.optional(),
          commander: z.literal(true).optional(),
          cameAsWreck: z.literal(true).optional(),
          bombs: schemas.bombs.optional(),
        }),
      ),
    },
    {
      apply(battle, { lanceId, units }) {
        lanceIn(battle, lanceId).lance.unitIds.push(...units.map((unit) => unit.id));
        for (const unit of units) battle.units[unit.id] = unit;
      },
      // Its tags, and the room for it, may be those that an earlier removal freed.
      footprint: ({ playerId, units }) => ({
        ...forceEdit(playerId, ...units.map((unit) => unit.id)),
        reads: [SUBJECT.phase, SUBJECT.departure],
      }),
    },
  ),

  unitsRemoved: event(
    { playerId: id, unitIds },
    {
      apply(battle, { playerId, unitIds }) {
        detach(battle, playerId, unitIds);
        for (const unitId of unitIds) delete battle.units[unitId];
      },
      footprint: ({ playerId, unitIds }) => ({
        ...forceEdit(playerId, ...unitIds),
        joins: [SUBJECT.anyRoster, SUBJECT.departure],
      }),
    },
  ),

  /** Into another lance. Those that go to a teammate's stay in their formation, and any others leave it. */
  unitsRegrouped: event(
    { fromId: id, toId: id, lanceId: id, unitIds },
    {
      apply(battle, { fromId, toId, lanceId, unitIds }) {
        const { side, lance } = lanceIn(battle, lanceId);
        const stays = (unitId: string): boolean => !unitIds.includes(unitId);
        for (const other of side.players.flatMap(({ force }) => force)) {
          if (fromId !== toId && other.formation && !other.unitIds.every(stays))
            other.memberIds = memberIdsOf(other);
          else if (fromId === toId && other.memberIds && other.id !== lanceId)
            other.memberIds = other.memberIds.filter(stays);
        }
        for (const other of placeOf(battle, fromId).player.force) other.unitIds = other.unitIds.filter(stays);
        lance.unitIds.push(...unitIds);
        detach(battle, fromId, []);
      },
      footprint: ({ fromId, toId }) => forceEdit(fromId, toId),
    },
  ),

  lanceHandedOver: event(
    { fromId: id, toId: id, lanceId: id },
    {
      apply(battle, { toId, lanceId }) {
        const { player, lance } = lanceIn(battle, lanceId);
        player.force = player.force.filter((other) => other.id !== lanceId);
        placeOf(battle, toId).player.force.push(lance);
      },
      footprint: ({ fromId, toId }) => forceEdit(fromId, toId),
    },
  ),

  lanceRenamed: event(
    { playerId: id, lanceId: id, name },
    {
      apply(battle, { lanceId, name }) {
        lanceIn(battle, lanceId).lance.name = name;
      },
      footprint: ({ playerId }) => ({ changes: [playerId] }),
    },
  ),

  /** It replaces all three. What was chosen for another formation is dropped. */
  lanceOrganised: event(
    { playerId: id, lanceId: id, ...schemas.organisation },
    {
      apply(battle, { lanceId, ...rest }) {
        const { lance } = lanceIn(battle, lanceId);
        const stale = lance.formation === rest.formation ? [] : (['choices', 'copied'] as const);
        for (const key of ['formation', 'attachment', 'kind', ...stale] as const) delete lance[key];
        Object.assign(lance, organisationOf(rest));
      },
      footprint: ({ playerId, lanceId }) => forceEdit(playerId, bonusSubject(lanceId)),
    },
  ),

  lanceEntered: event(
    { sideId: id, playerId: id, lanceId: id, tags, seq: stored.count },
    {
      apply(battle, { lanceId, tags, seq }) {
        const { side, lance } = lanceIn(battle, lanceId);
        lance.reserve = false;
        side.reveals.push(seq);
        for (const [unitId, tag] of Object.entries(tags)) {
          unitIn(battle, unitId).tag = tag;
          delete battle.withdrawnTags[unitId];
        }
      },
      footprint: ({ sideId, playerId, tags }) => forceEdit(playerId, secretOf(sideId), ...Object.keys(tags)),
    },
  ),

  lanceWithdrawn: event(
    { playerId: id, lanceId: id, unitIds },
    {
      apply(battle, { lanceId }) {
        const { lance } = lanceIn(battle, lanceId);
        lance.reserve = true;
        for (const unitId of lance.unitIds) {
          const unit = unitIn(battle, unitId);
          amend(unit, { move: null, transfer: null });
          battle.withdrawnTags[unitId] = unit.tag;
        }
      },
      footprint: ({ playerId, unitIds }) => forceEdit(playerId, ...unitIds),
    },
  ),

  /** The side has edited what it hides, which its present members know of. So no undo may bring back a player who had left it. */
  sideConfided: event(
    { sideId: id },
    {
      apply: leaveAlone,
      footprint: ({ sideId }) => ({ changes: [secretOf(sideId)], reads: [listOf(sideId)] }),
    },
  ),

  unitEdited: event(
    {
      playerId: id,
      unitId: id,
      change: z
        .strictObject({
          card: schemas.card,
          tag: schemas.tag,
          nickname: name.nullable(),
          pilot: name.nullable(),
          abilities: schemas.abilities.nullable(),
          commander: z.literal(true).nullable(),
          condition: schemas.condition,
          pending: schemas.marks.nullable(),
          combat: schemas.unitCombat,
          changes: z.array(stored.sentence),
        })
        .partial(),
      changeFacts: z.array(schemas.cardChange).optional(),
    },
    {
      apply(battle, { unitId, change, changeFacts = null }) {
        const unit = unitIn(battle, unitId);
        if (battle.phase === 'end' && change.condition) unit.conditionInCombat ??= unit.condition;
        amend(unit, { ...change, ...(change.changes && { changeFacts }) });
      },
      // A new tag frees the old one, and may itself be one that was freed.
      footprint: ({ playerId, unitId, change }) => ({
        ...forceEdit(playerId, unitId),
        ...(change.tag && {
          reads: [SUBJECT.phase, SUBJECT.departure],
          joins: [SUBJECT.anyRoster, SUBJECT.departure],
        }),
      }),
    },
  ),

  moveMarked: event(
    { unitId: id, move: schemas.unitMove.nullable() },
    {
      apply: (battle, { unitId, move }) => amend(unitIn(battle, unitId), { move }),
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),

  /** A passenger's new place. `involvedIds` are it, its old and new carriers, and their players. */
  unitCarried: event(
    {
      unitId: id,
      aboard: schemas.aboard.nullable(),
      transfer: schemas.transfer.nullable(),
      involvedIds: z.array(id),
    },
    {
      apply: (battle, { unitId, aboard, transfer }) => amend(unitIn(battle, unitId), { aboard, transfer }),
      footprint: ({ involvedIds }) => ({
        changes: involvedIds,
        reads: [SUBJECT.phase],
        joins: [SUBJECT.anyRoster],
      }),
    },
  ),

  /** Damage that waits for the End Phase. */
  unitMarked: event(
    { unitId: id, marks: schemas.marks },
    {
      apply(battle, { unitId, marks }) {
        const unit = unitIn(battle, unitId);
        const before = undrafted(unit);
        unit.pending = marksBetween(before.condition, applyMarks(markedOf(before), marks));
      },
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),

  /** Added to what the unit has done and suffered in this round. */
  unitFought: event(
    { unitId: id, combat: schemas.unitCombat },
    {
      apply(battle, { unitId, combat }) {
        const unit = unitIn(battle, unitId);
        const { attacks, fired, overheat, weaponHeat, engulfed } = unit.combat ?? NO_COMBAT;
        unit.combat = {
          attacks: attacks + combat.attacks,
          fired: fired || combat.fired,
          overheat: overheat + combat.overheat,
          weaponHeat: weaponHeat + combat.weaponHeat,
          ...((engulfed || combat.engulfed) && { engulfed: true }),
        };
      },
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),
};

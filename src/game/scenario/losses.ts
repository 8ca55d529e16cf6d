/** What has been destroyed, and by whom. It still counts once it has been cleared away. */
import { isWreck, statusOf } from '../../rules/unit/status.ts';
import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { findPlayer, findSide } from '../engine/lookup.ts';
import { findPiece } from '../field/field.ts';
import type { Side } from '../roster/state.ts';
import { statusNow } from '../units/status.ts';
import { findUnit, onTable, type Unit, unitsIn } from '../units/unit.ts';
import type { Losses, Wreck } from './state.ts';

export const NO_LOSSES: Losses = {
  removedWrecks: {},
  removedRuinIds: [],
  killerIds: {},
  harmerIds: {},
  earlierWreckIds: [],
};

function cardsOf(battle: Battle, { players }: Side): Unit[] {
  return unitsIn(battle, onTable(players.flatMap(({ force }) => force)));
}

function wreckOf(unit: Unit, sideId: string): Wreck {
  return {
    sideId,
    type: unit.card.type,
    basePoints: unit.card.basePoints,
    commander: unit.commander === true,
  };
}

/**
 * Whether the cards tell who leads the side. Sub-commanders have the same mark, so of several only the table knows.
 * A wreck that has been cleared away is still one of them.
 */
export function hasOneCommander(battle: Battle, sideId: string): boolean {
  const { removedWrecks, earlierWreckIds } = battle.losses;
  const side = findSide(battle, sideId);
  const marked = [
    ...(side ? cardsOf(battle, side) : []).flatMap(({ id, commander }) => (commander ? id : [])),
    ...Object.entries(removedWrecks).flatMap(([id, wreck]) =>
      wreck.commander && wreck.sideId === sideId ? id : [],
    ),
  ];
  return new Set(marked.filter((id) => !earlierWreckIds.includes(id))).size === 1;
}

/** The other sides' cards that count as this side's kills. Of several enemies, one that was abandoned, burned or crashed goes to the last that damaged it. */
export function killsOf(battle: Battle, sideId: string): Wreck[] {
  if (battle.round === 0) return [];
  const { removedWrecks, killerIds, harmerIds, earlierWreckIds } = battle.losses;
  const wrecks = new Map(Object.entries(removedWrecks));
  for (const side of battle.sides) {
    for (const unit of cardsOf(battle, side)) {
      if (isWreck(statusNow(unit, battle.settings.rules))) wrecks.set(unit.id, wreckOf(unit, side.id));
      else wrecks.delete(unit.id);
    }
  }
  const isCredited = (unitId: string): boolean =>
    battle.sides.length === 2 || (killerIds[unitId] ?? harmerIds[unitId]) === sideId;
  return [...wrecks].flatMap(([unitId, wreck]) =>
    wreck.sideId !== sideId && isCredited(unitId) && !earlierWreckIds.includes(unitId) ? wreck : [],
  );
}

/** A piece that was taken off the field whole is neither. */
export function fateOf(battle: Battle, pieceId: string): 'standing' | 'destroyed' | undefined {
  const piece = findPiece(battle, pieceId);
  if (piece) return piece.tf === 0 ? 'destroyed' : 'standing';
  return battle.losses.removedRuinIds.includes(pieceId) ? 'destroyed' : undefined;
}

function keepWrecks(battle: Battle, { unitIds }: { unitIds: readonly string[] }): void {
  if (battle.round === 0) return;
  for (const unitId of unitIds) {
    const place = findUnit(battle, unitId);
    if (!place || place.lance.reserve) continue;
    if (isWreck(statusOf(place.unit, battle.settings.rules)))
      battle.losses.removedWrecks[unitId] = wreckOf(place.unit, place.side.id);
    else delete battle.losses.removedWrecks[unitId];
  }
}

function keepKiller(battle: Battle, unitId: string | null, playerId: string | null | undefined): void {
  const side = findPlayer(battle, playerId ?? '')?.side;
  if (side && unitId && Object.hasOwn(battle.units, unitId)) battle.losses.killerIds[unitId] = side.id;
}

function keepHarmer(battle: Battle, unitId: string | null, playerId: string | null | undefined): void {
  const side = findPlayer(battle, playerId ?? '')?.side;
  const victim = findUnit(battle, unitId ?? '');
  if (side && victim && victim.side.id !== side.id) battle.losses.harmerIds[victim.unit.id] = side.id;
}

export const keepingLosses: Concern['before'] = {
  unitsRemoved: keepWrecks,
  lanceWithdrawn: keepWrecks,
  attackMade(battle, { kill, damage, target, attacker }) {
    if (damage > 0 && battle.sides.length > 2) keepHarmer(battle, target.unitId, attacker?.playerId);
    if (kill) keepKiller(battle, target.unitId, attacker?.playerId);
  },
  riderHit(battle, { kill, target, attacker }) {
    if (kill) keepKiller(battle, target.unitId, attacker.playerId);
  },
  owedRollsMade(battle, { kill, unitId, attacker }) {
    if (kill) keepKiller(battle, unitId, attacker?.playerId);
  },
  unitCarried({ losses: { killerIds } }, { unitId, aboard }) {
    const killerId = aboard?.lost && killerIds[aboard.carrierId];
    if (killerId) killerIds[unitId] = killerId;
  },
  takenOffField(battle, { itemId }) {
    const piece = findPiece(battle, itemId);
    if (piece?.tf === 0) battle.losses.removedRuinIds.push(itemId);
  },
  roundBegan(battle) {
    if (battle.round > 0) return;
    battle.losses.earlierWreckIds = battle.sides
      .flatMap((side) => cardsOf(battle, side))
      .flatMap((unit) => (statusOf(unit, battle.settings.rules).destroyed ? unit.id : []));
  },
};

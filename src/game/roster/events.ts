import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import type { Battle } from '../battle.ts';
import { event, type Footprint, listOf, SUBJECT, secretOf } from '../engine/event.ts';
import { placeOf, sideOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { successorOf } from '../turns/rotation.ts';
import type { Player } from './state.ts';

const { id, newId, name, color, initiativeBonus } = stored;
const identity = z.strictObject({ name, color });
const lances = whole(0, STORED_LIMITS.lancesPerPlayer);
const change = whole(-STORED_LIMITS.lancesPerPlayer, STORED_LIMITS.lancesPerPlayer);

function rosterEdit(changes: string[], reads: string[] = []): Footprint {
  return { changes, reads: [SUBJECT.phase, ...reads], joins: [SUBJECT.anyRoster] };
}

/** The subjects that say a side exists, and what its secret is. */
function existenceOf(sideId: string): string[] {
  return [`${sideId}.exists`, secretOf(sideId)];
}

function lateIn(battle: Battle, unmoved: number): number {
  return battle.phase === 'movement' ? unmoved : 0;
}

/** Takes lances from a player, the late ones first, and returns how many were late. */
function takeLances(player: Player, moved: number, unmoved: number): number {
  const late = Math.min(player.late, unmoved);
  player.lances -= moved + unmoved;
  player.unmoved -= unmoved;
  player.late -= late;
  return late;
}

function addLances(player: Player, moved: number, unmoved: number, late: number): void {
  player.lances += moved + unmoved;
  player.unmoved += unmoved;
  player.late += late;
}

function unseat(battle: Battle, playerId: string): Player {
  const { side, player } = placeOf(battle, playerId);
  if (side.nextUpId === playerId)
    side.nextUpId = side.players.length > 1 ? successorOf(side, playerId) : null;
  side.players = side.players.filter((other) => other.id !== playerId);
  return { ...player };
}

/** Someone who goes over to a side that has had its Combat step attacks after everyone else. */
function keepAttackOf(battle: Battle, player: Player, sideId: string): void {
  const owed = battle.phase === 'combat' && player.lances > 0 && !battle.doneIds.includes(player.id);
  if (owed && !battle.steps.some((step) => step.sideId === sideId)) battle.steps.push({ sideId, quota: 0 });
}

export const rosterEvents = {
  sideAdded: event(
    { sideId: newId, name, color, secret: identity.nullable(), initiativeBonus },
    {
      apply(battle, { sideId, name, color, secret, initiativeBonus }) {
        const side = { name, color, secret, initiativeBonus };
        battle.sides.push({ id: sideId, ...side, reveals: [], players: [], nextUpId: null });
        battle.order.push(sideId);
        if (battle.phase === 'combat') battle.steps.push({ sideId, quota: 0 });
      },
      footprint: ({ sideId }) => rosterEdit([sideId, SUBJECT.sides, ...existenceOf(sideId)]),
    },
  ),

  sideEdited: event(
    { sideId: id, change: z.object({ name, color, secret: identity.nullable(), initiativeBonus }).partial() },
    {
      apply(battle, { sideId, change }) {
        Object.assign(sideOf(battle, sideId), change);
      },
      // The side's present members know the secret, so no undo may bring back a player who had left it.
      footprint: ({ sideId, change }) =>
        'secret' in change
          ? { changes: [sideId, secretOf(sideId)], reads: [listOf(sideId)] }
          : { changes: [sideId] },
    },
  ),

  sideRevealed: event(
    { sideId: id, seq: stored.count },
    {
      apply(battle, { sideId, seq }) {
        const side = sideOf(battle, sideId);
        Object.assign(side, { ...side.secret, secret: null });
        side.reveals.push(seq);
      },
      footprint: ({ sideId }) => ({ changes: [sideId, secretOf(sideId)] }),
    },
  ),

  playerAdded: event(
    { playerId: newId, sideId: id, name, lances },
    {
      apply(battle, { playerId, sideId, name, lances }) {
        const counts = { lances, unmoved: lances, late: lateIn(battle, lances), fielded: lances };
        sideOf(battle, sideId).players.push({ id: playerId, name, ...counts, joiningId: null, force: [] });
      },
      footprint: ({ playerId, sideId }) => ({
        changes: [playerId],
        reads: [SUBJECT.phase, ...existenceOf(sideId)],
        joins: [SUBJECT.anyRoster, listOf(sideId)],
      }),
    },
  ),

  playerRenamed: event(
    { playerId: id, name },
    {
      apply(battle, { playerId, name }) {
        placeOf(battle, playerId).player.name = name;
        const times = battle.times[playerId];
        if (times) times.name = name;
      },
      footprint: ({ playerId }) => ({ changes: [playerId] }),
    },
  ),

  /** `moved` and `unmoved` are differences. */
  lancesChanged: event(
    { playerId: id, moved: change, unmoved: change },
    {
      apply(battle, { playerId, moved, unmoved }) {
        const { player } = placeOf(battle, playerId);
        if (unmoved > 0) addLances(player, moved, unmoved, lateIn(battle, unmoved));
        else takeLances(player, -moved, -unmoved);
      },
      footprint: ({ playerId }) => rosterEdit([playerId]),
    },
  ),

  lancesGiven: event(
    { fromId: id, toId: id, moved: lances, unmoved: lances },
    {
      apply(battle, { fromId, toId, moved, unmoved }) {
        const late = takeLances(placeOf(battle, fromId).player, moved, unmoved);
        addLances(placeOf(battle, toId).player, moved, unmoved, late);
      },
      footprint: ({ fromId, toId }) => rosterEdit([fromId, toId]),
    },
  ),

  playerMoved: event(
    { playerId: id, sideId: id, position: whole(0, STORED_LIMITS.players) },
    {
      apply(battle, { playerId, position }) {
        const { side, player } = placeOf(battle, playerId);
        side.players = side.players.filter((other) => other.id !== playerId).toSpliced(position, 0, player);
      },
      footprint: ({ playerId, sideId }) => rosterEdit([playerId, listOf(sideId)]),
    },
  ),

  playerRemoved: event(
    { playerId: id, sideId: id },
    {
      apply(battle, { playerId }) {
        unseat(battle, playerId);
      },
      footprint: ({ playerId, sideId }) => ({
        ...rosterEdit([playerId]),
        joins: [SUBJECT.anyRoster, listOf(sideId), SUBJECT.departure],
      }),
    },
  ),

  sideChangeQueued: event(
    { playerId: id, sideId: id },
    {
      apply(battle, { playerId, sideId }) {
        placeOf(battle, playerId).player.joiningId = sideOf(battle, sideId).id;
      },
      footprint: ({ playerId, sideId }) => rosterEdit([playerId], existenceOf(sideId)),
    },
  ),

  /** `sideId` is the side that they were to join. Undoing this lets them in after all, so it counts with that side's list. */
  sideChangeDropped: event(
    { playerId: id, sideId: id },
    {
      apply(battle, { playerId }) {
        placeOf(battle, playerId).player.joiningId = null;
      },
      footprint: ({ playerId, sideId }) => ({
        ...rosterEdit([playerId]),
        joins: [SUBJECT.anyRoster, listOf(sideId)],
      }),
    },
  ),

  sideChanged: event(
    { playerId: id, fromId: id, sideId: id },
    {
      apply(battle, { playerId, sideId }) {
        const player = unseat(battle, playerId);
        sideOf(battle, sideId).players.push({
          ...player,
          late: lateIn(battle, player.unmoved),
          joiningId: null,
        });
        keepAttackOf(battle, player, sideId);
      },
      footprint: ({ playerId, fromId, sideId }) =>
        rosterEdit([playerId, listOf(fromId), listOf(sideId)], existenceOf(sideId)),
    },
  ),
};

import { whole } from '../../common/schemas.ts';
import type { Battle } from '../battle.ts';
import { event, listOf, SUBJECT } from '../engine/event.ts';
import { placeOf, sideOf } from '../engine/lookup.ts';
import { isMoving } from '../engine/phases.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { successorOf } from '../turns/rotation.ts';
import { existenceOf, rosterEdit } from './footprints.ts';
import { sideEvents } from './sideEvents.ts';
import type { Player } from './state.ts';

const { id, newId, name } = stored;
const lances = whole(0, STORED_LIMITS.lancesPerPlayer);
const change = whole(-STORED_LIMITS.lancesPerPlayer, STORED_LIMITS.lancesPerPlayer);

function lateIn(battle: Battle, unmoved: number): number {
  return isMoving(battle) ? unmoved : 0;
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
  ...sideEvents,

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

  /** A player's late lances count in this pass after all. */
  joinedPass: event(
    { playerId: id },
    {
      apply(battle, { playerId }) {
        placeOf(battle, playerId).player.late = 0;
      },
      footprint: ({ playerId }) => rosterEdit([playerId]),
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

/** Which cards a player has, and how they are grouped. */
import { z } from 'zod';
import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { count, list } from '../../common/words.ts';
import { fittedTo, undamaged } from '../../rules/card/condition.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, NO_SUCH_PLAYER, type Place } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { recounting } from './counts.ts';
import { ownLance, ownUnit, unlessReserve } from './find.ts';
import * as schemas from './schemas.ts';
import { holderOfTag, nextTags, unitsSeenBy } from './tags.ts';
import { hasFought, type Lance, type LancePlace, type Unit, unitLabel, unitsIn } from './unit.ts';

const { id, name } = valid;
const UNIT_LIMIT = `A game has at most ${count(LIMITS.units, 'unit')}.`;
const newUnits = z
  .array(schemas.newUnit)
  .min(1, 'a lance has at least one unit')
  .max(LIMITS.units, UNIT_LIMIT);

function refuseCrowding(play: Play, more: number): Refusal | undefined {
  return Object.keys(play.battle.units).length + more > LIMITS.units
    ? conflict('limit', UNIT_LIMIT)
    : undefined;
}

function tagsFor(play: Play, lance: Lance, amount: number): string[] {
  return nextTags(Object.values(play.battle.units), unitsIn(play.battle, [lance]), amount);
}

/** A reserve gets its tags when it enters, so that no gap in the letters gives it away. */
function addUnits(play: Play, playerId: string, lance: Lance, units: z.infer<typeof newUnits>): void {
  const tags = lance.reserve ? [] : tagsFor(play, lance, units.length);
  play.emit({
    type: 'unitsAdded',
    playerId,
    lanceId: lance.id,
    units: units.map((unit, index) => ({
      ...unit,
      id: play.newId('u'),
      tag: tags[index] ?? '',
      condition: fittedTo(unit.card, unit.condition ?? undamaged()),
    })),
  });
}

function guardReserve(play: Play, { side, player }: Place<Side>): Refusal | undefined {
  if (!isInsider(play.who, side.id)) return NOT_INSIDER;
  if (player.joiningId)
    return conflict('changingSide', `${player.name} is about to change side. Do this afterwards.`);
  play.guard(side.id);
  play.emit({ type: 'sideConfided', sideId: side.id });
  return undefined;
}

function enter(play: Play, { side, player, lance }: LancePlace<Side>): void {
  const units = unitsIn(play.battle, [lance]);
  const fresh = tagsFor(play, lance, units.length);
  // Another side may have given a tag out again while this lance was hidden.
  const others = unitsSeenBy(play.battle, side.id).filter((unit) => !units.includes(unit));
  const tagOf = ({ tag }: Unit): string => (tag && !holderOfTag(others, tag) ? tag : (fresh.shift() ?? ''));
  const tags = Object.fromEntries(units.map((unit) => [unit.id, tagOf(unit)]));
  play.emit({
    type: 'lanceEntered',
    sideId: side.id,
    playerId: player.id,
    lanceId: lance.id,
    tags,
    seq: play.game.seq + 1,
  });
}

export const forceCommands = {
  addForce: command(
    'side',
    {
      playerId: id,
      lances: z
        .array(z.strictObject({ name, reserve: valid.flag, units: newUnits }))
        .min(1)
        .max(LIMITS.lancesPerPlayer),
    },
    (play, { playerId, lances }) => {
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const denied = play.refuseFor({ sideId: place.side.id });
      if (denied) return denied;
      const shown = lances.filter(({ reserve }) => !reserve);
      const hidden = lances.filter(({ reserve }) => reserve);
      const unitCount = (some: typeof lances): number => some.flatMap(({ units }) => units).length;
      play.actAs(playerId);
      // Reserves are numbered last, so that no gap in the ids gives them away.
      const add = (): void => {
        for (const { name, reserve = false, units } of [...shown, ...hidden]) {
          const lanceId = play.newId('l');
          play.emit({ type: 'lanceAdded', playerId, lanceId, name, reserve });
          addUnits(play, playerId, { id: lanceId, name, reserve, unitIds: [] }, units);
        }
      };
      const brought = `${count(unitCount(shown), 'unit')} in ${count(shown.length, 'lance')}`;
      return (
        refuseCrowding(play, unitCount(lances)) ??
        (hidden.length > 0 ? guardReserve(play, place) : undefined) ??
        recounting(play, add) ??
        unlessReserve(
          { ...place, lance: { reserve: shown.length === 0 } },
          `${place.player.name} brought ${brought}`,
        )
      );
    },
  ),

  addUnits: command('side', { lanceId: id, units: newUnits }, (play, { lanceId, units }) => {
    const place = ownLance(play, lanceId);
    if (place instanceof Refusal) return place;
    const { player, lance } = place;
    return (
      refuseCrowding(play, units.length) ??
      recounting(play, () => addUnits(play, player.id, lance, units)) ??
      unlessReserve(place, `${player.name} added ${count(units.length, 'unit')} to ${lance.name}`)
    );
  }),

  removeUnit: command('side', { unitId: id }, (play, { unitId }) => {
    const place = ownUnit(play, unitId);
    if (place instanceof Refusal) return place;
    return (
      recounting(play, () =>
        play.emit({ type: 'unitsRemoved', playerId: place.player.id, unitIds: [unitId] }),
      ) ?? unlessReserve(place, `${unitLabel(place.unit)} was taken out of the game`)
    );
  }),

  removeLance: command('side', { lanceId: id }, (play, { lanceId }) => {
    const place = ownLance(play, lanceId);
    if (place instanceof Refusal) return place;
    const { player, lance } = place;
    return (
      recounting(play, () =>
        play.emit({ type: 'unitsRemoved', playerId: player.id, unitIds: lance.unitIds }),
      ) ?? unlessReserve(place, `${player.name}'s ${lance.name} was taken out of the game`)
    );
  }),

  /** Into another of the same player's lances, or into a new one. */
  regroupUnit: command(
    'side',
    { unitId: id, lanceId: id.optional(), newLance: name.optional() },
    (play, { unitId, lanceId, newLance }) => {
      if ((lanceId === undefined) === (newLance === undefined))
        return malformed('Give either lanceId or newLance.');
      const place = ownUnit(play, unitId);
      if (place instanceof Refusal) return place;
      const { player, lance, unit } = place;
      const { reserve } = lance;
      const to =
        newLance === undefined
          ? player.force.find((other) => other.id === lanceId && other !== lance && other.reserve === reserve)
          : { id: play.newId('l'), name: newLance };
      if (!to)
        return conflict(
          'noSuchLance',
          `Choose another of ${player.name}'s lances, in reserve only if this one is.`,
        );
      const regroup = (): void => {
        if (newLance !== undefined)
          play.emit({ type: 'lanceAdded', playerId: player.id, lanceId: to.id, name: to.name, reserve });
        play.emit({
          type: 'unitsRegrouped',
          fromId: player.id,
          toId: player.id,
          lanceId: to.id,
          unitIds: [unitId],
        });
      };
      return recounting(play, regroup) ?? unlessReserve(place, `${unitLabel(unit)} went over to ${to.name}`);
    },
  ),

  editLance: command(
    'side',
    { lanceId: id, name: name.optional(), reserve: valid.flag },
    (play, { lanceId, name, reserve }) => {
      if (name === undefined && reserve === undefined) return malformed('Give a name, or reserve.');
      const place = ownLance(play, lanceId);
      if (place instanceof Refusal) return place;
      const { player, lance } = place;
      const playerId = player.id;
      if (reserve === lance.reserve)
        return conflict('noChange', `It is ${reserve ? 'in reserve' : 'on the table'} already.`);
      if (reserve && unitsIn(play.battle, [lance]).some(hasFought) && play.battle.phase !== 'end') {
        return conflict(
          'inAction',
          'It has fought in this round, so it stays on the table until the End Phase.',
        );
      }
      const edit = (): void => {
        if (name !== undefined) play.emit({ type: 'lanceRenamed', playerId, lanceId, name });
        if (reserve === true)
          play.emit({ type: 'lanceWithdrawn', playerId, lanceId, unitIds: lance.unitIds });
        if (reserve === false) enter(play, place);
      };
      const clauses = [
        ...(name === undefined || reserve ? [] : [`is now called ${name}`]),
        ...(reserve === undefined ? [] : [reserve ? 'left the table' : 'entered the battle']),
      ];
      const sentence = `${player.name}'s ${lance.name} ${list(clauses)}`;
      return (
        (reserve ? guardReserve(play, place) : undefined) ??
        recounting(play, edit) ??
        (reserve === undefined ? unlessReserve(place, sentence) : sentence)
      );
    },
  ),
};

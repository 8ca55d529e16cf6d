/** Which cards a player has, and how they are grouped. */

import { z } from 'zod';
import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { count, list } from '../../common/words.ts';
import { fittedTo, undamaged } from '../../rules/card/condition.ts';
import { statusOf } from '../../rules/unit/status.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, NO_SUCH_PLAYER } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import type { Player, Side } from '../roster/state.ts';
import { convoyOf, refuseParting } from './convoys.ts';
import { knownForce, recounting } from './counts.ts';
import { ownLance, ownUnit, unlessReserve } from './find.ts';
import { beginHiddenEdit } from './hiding.ts';
import * as schemas from './schemas.ts';
import { seating, seatNewUnits } from './startMounted.ts';
import { holderOfTag, nextTags, unitsSeenBy } from './tags.ts';
import {
  hasFought,
  type Lance,
  type LancePlace,
  type Organisation,
  organisationOf,
  type Unit,
  unitLabel,
  unitsIn,
} from './unit.ts';

const { id, name } = valid;
/** Worded only when it is needed, since writing a figure this large loads the locale's data. */
const unitLimit = (): string => `A game has at most ${count(LIMITS.units, 'unit')}.`;
const newUnits = z
  .array(schemas.newUnit)
  .min(1, 'a lance has at least one unit')
  .max(LIMITS.units, { error: unitLimit });

/** Only the units that the sender may know of count, or the refusal would tell the size of a reserve. */
function refuseCrowding(play: Play, more: number): Refusal | undefined {
  const lances = play.battle.sides.flatMap((side) =>
    side.players.flatMap((player) => knownForce(play, side.id, player)),
  );
  const known = lances.reduce((sum, { unitIds }) => sum + unitIds.length, 0);
  const fits =
    known + more <= LIMITS.units && Object.keys(play.battle.units).length + more <= STORED_LIMITS.units;
  return fits ? undefined : conflict('limit', unitLimit());
}

function refuseEntry(play: Play, entering: readonly Unit[]): Refusal | undefined {
  const fits = unitsSeenBy(play.battle, null).length + entering.length <= LIMITS.units;
  return fits ? undefined : conflict('limit', unitLimit());
}

function refuseLeaving(play: Play, leaving: readonly Unit[]): Refusal | undefined {
  return leaving.some((unit) => hasFought(play.battle, unit)) && play.battle.phase !== 'end'
    ? conflict('inAction', 'It has fought in this round, so it stays on the table until the End Phase.')
    : undefined;
}

/** New tags depend only on what the whole table has seen. */
function tagsFor(play: Play, lance: Lance, amount: number): string[] {
  const mates = unitsIn(play.battle, [lance]);
  const inUse = [...unitsSeenBy(play.battle, null), ...mates].map(({ tag }) => tag);
  return nextTags([...inUse, ...Object.values(play.battle.withdrawnTags)], mates, amount);
}

function idIn(play: Play, reserve: boolean, kind: string): string {
  return reserve ? play.newHiddenId(kind) : play.newId(kind);
}

/** A reserve gets its tags when it enters, so that no gap in the letters gives it away. */
function addUnits(play: Play, playerId: string, lance: Lance, units: z.infer<typeof newUnits>): void {
  const tags = lance.reserve ? [] : tagsFor(play, lance, units.length);
  play.emit({
    type: 'unitsAdded',
    playerId,
    lanceId: lance.id,
    units: units.map((unit, index) => {
      const condition = fittedTo(unit.card, unit.condition ?? undamaged());
      const { destroyed } = statusOf({ card: unit.card, condition }, play.battle.settings.rules);
      const id = idIn(play, lance.reserve, 'u');
      return {
        ...unit,
        id,
        tag: tags[index] ?? '',
        condition,
        ...(destroyed && { cameAsWreck: true as const }),
      };
    }),
  });
}

function guardReserve(play: Play, side: Side, owners: readonly Player[]): Refusal | undefined {
  if (!isInsider(play.who, side.id)) return NOT_INSIDER;
  const leaver = owners.find(({ joiningId }) => joiningId);
  if (leaver) return conflict('changingSide', `${leaver.name} is about to change side. Do this afterwards.`);
  beginHiddenEdit(play, side);
  return undefined;
}

function withdraw(play: Play, { player, lance }: LancePlace<Side>): void {
  play.emit({ type: 'lanceWithdrawn', playerId: player.id, lanceId: lance.id, unitIds: lance.unitIds });
}

function enter(play: Play, { side, player, lance }: LancePlace<Side>): void {
  const units = unitsIn(play.battle, [lance]);
  const fresh = tagsFor(play, lance, units.length);
  // A tag may have been typed in for another unit while this lance was hidden.
  const others = unitsSeenBy(play.battle, null);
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

/** Null takes a field away, and one that is left out stays. */
function reorganised(
  lance: Lance,
  change: { [Key in keyof Organisation]: Organisation[Key] | null },
): Organisation {
  const { formation = lance.formation, attachment = lance.attachment, kind = lance.kind } = change;
  return organisationOf({
    formation: formation ?? undefined,
    attachment: attachment ?? undefined,
    kind: kind ?? undefined,
  });
}

function describeOrganisation({ formation, attachment, kind }: Organisation): string {
  const group = kind ? { star: 'a Star', levelII: 'a Level II' }[kind] : 'a lance';
  const named = formation ? `in ${formation} formation` : 'with no formation';
  return `is now ${group} ${named}${attachment ? ` (${attachment})` : ''}`;
}

export const forceCommands = {
  addForce: command(
    'side',
    {
      playerId: id,
      lances: z
        .array(
          z.strictObject({
            name,
            reserve: valid.flag,
            units: newUnits,
            seats: seating.optional(),
            formation: schemas.formation.optional(),
            attachment: schemas.attachment.optional(),
            kind: schemas.lanceKind.optional(),
          }),
        )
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
      if (shown.length > 0) play.actAs(playerId);
      let badSeat: Refusal | undefined;
      const add = (): void => {
        const lanceIds: string[] = [];
        for (const sent of [...shown, ...hidden]) {
          const { name, reserve = false, units } = sent;
          const lanceId = idIn(play, reserve, 'l');
          lanceIds[lances.indexOf(sent)] = lanceId;
          play.emit({ type: 'lanceAdded', playerId, lanceId, name, reserve, ...organisationOf(sent) });
          addUnits(play, playerId, { id: lanceId, name, reserve, unitIds: [] }, units);
        }
        badSeat = seatNewUnits(play, lanceIds, lances);
      };
      const brought = `${count(unitCount(shown), 'unit')} in ${count(shown.length, 'lance')}`;
      return (
        (hidden.length > 0 ? guardReserve(play, place.side, [place.player]) : undefined) ??
        refuseCrowding(play, unitCount(lances)) ??
        recounting(play, add) ??
        badSeat ??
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
          : { id: idIn(play, reserve, 'l'), name: newLance };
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
    {
      lanceId: id,
      name: name.optional(),
      reserve: valid.flag,
      formation: schemas.formation.nullish(),
      attachment: schemas.attachment.nullish(),
      kind: schemas.lanceKind.nullish(),
    },
    (play, { lanceId, name, reserve, ...organised }) => {
      const reorganises = Object.values(organised).some((value) => value !== undefined);
      if (name === undefined && reserve === undefined && !reorganises)
        return malformed('Give a name, reserve, formation, attachment or kind.');
      const place = ownLance(play, lanceId);
      if (place instanceof Refusal) return place;
      const { player, lance } = place;
      const playerId = player.id;
      if (reserve === lance.reserve)
        return conflict('noChange', `It is ${reserve ? 'in reserve' : 'on the table'} already.`);
      const convoy = reserve === undefined ? [] : convoyOf(play.battle, place);
      const units = convoy.flatMap((each) => unitsIn(play.battle, [each.lance]));
      const refusal = reserve
        ? (refuseParting(play.battle, convoy) ?? refuseLeaving(play, units))
        : refuseEntry(play, units);
      if (refusal) return refusal;
      for (const other of convoy.slice(1))
        play.remark(`${other.player.name}'s ${other.lance.name} ${reserve ? 'left' : 'came'} with it`);
      if (reserve === false) play.actAs(playerId);
      const organisation = reorganised(lance, organised);
      const edit = (): void => {
        if (reorganises) play.emit({ type: 'lanceOrganised', playerId, lanceId, ...organisation });
        if (name !== undefined) play.emit({ type: 'lanceRenamed', playerId, lanceId, name });
        for (const each of convoy) (reserve ? withdraw : enter)(play, each);
      };
      const clauses = [
        ...(name === undefined || reserve ? [] : [`is now called ${name}`]),
        ...(reorganises && !reserve ? [describeOrganisation(organisation)] : []),
        ...(reserve === undefined ? [] : [reserve ? 'left the table' : 'entered the battle']),
      ];
      const sentence = `${player.name}'s ${lance.name} ${list(clauses)}`;
      return (
        (reserve
          ? guardReserve(
              play,
              place.side,
              convoy.map((each) => each.player),
            )
          : undefined) ??
        recounting(play, edit) ??
        (reserve === undefined ? unlessReserve(place, sentence) : sentence)
      );
    },
  ),
};

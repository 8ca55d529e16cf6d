/** Saying who holds a formation's bonus, and which formation a Support formation copies. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { count, list } from '../../common/words.ts';
import type { GrantChoice, GrantInForce } from '../../rules/formations/holders.ts';
import { MOST_PILOT_ABILITIES } from '../../rules/pilots/limits.ts';
import { HELD_ABILITY_NAMES } from '../../rules/pilots/table.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessIn } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { recounting } from '../units/counts.ts';
import { lanceIn } from '../units/events.ts';
import { ownLance, unlessReserve } from '../units/find.ts';
import { findLance, unitLabel } from '../units/unit.ts';
import { bonusOf, copyableFrom, type LanceBonus } from './bonus.ts';
import { MOST_GRANTS } from './events.ts';

const ability = z.enum(HELD_ABILITY_NAMES, 'must name an ability, such as "Sniper"');

function refuseChoice(
  { grant, candidateIds, most }: GrantInForce,
  { pick, holders }: GrantChoice,
): Refusal | undefined {
  const unitIds = holders.map(({ unitId }) => unitId);
  if (new Set(unitIds).size < unitIds.length || !unitIds.every((id) => candidateIds.includes(id)))
    return conflict(
      'badHolder',
      'Name each holder once, from those of the formation that may hold this bonus.',
    );
  if (holders.length > most)
    return conflict('tooManyHolders', `This bonus goes to ${count(most, 'unit')} at most.`);
  const picked = [...(pick ? [pick] : []), ...holders.flatMap(({ picks = [] }) => picks)];
  if (!picked.every((name) => grant.abilities.includes(name)))
    return conflict('badPick', `This bonus offers only ${list([...grant.abilities])}.`);
  const { eachPicks = 0 } = grant;
  if (holders.every(({ picks = [] }) => picks.length <= eachPicks) && !(pick && eachPicks > 0))
    return undefined;
  const rule =
    eachPicks > 0 ? `Each holder picks ${eachPicks} for itself` : 'The formation picks one for all';
  return conflict('badPick', `${rule}.`);
}

/** A round's bonus would otherwise serve one unit's attack and then another's. */
function refuseLate(play: Play, round: number, { members }: LanceBonus): Refusal | undefined {
  const stale = refuseUnlessIn(play.battle, round);
  if (stale) return stale;
  const attacker = members.find(
    ({ id, combat }) => combat?.attacks || play.battle.taunts[id]?.some((made) => made.round === round),
  );
  return (
    attacker &&
    conflict('wrongMoment', `${unitLabel(attacker)} has attacked, so this round's bonus stays where it is.`)
  );
}

/** "Sniper to Lantern (A1) and Kiln (A2)". */
function describeHolders(play: Play, { holders }: GrantInForce): string {
  const names = [...new Set(holders.flatMap(({ picks }) => picks))];
  const clauses = names.map((name) => {
    const units = holders
      .filter(({ picks }) => picks.includes(name))
      .flatMap(({ unitId }) => play.battle.units[unitId] ?? []);
    return `${name} to ${list(units.map(unitLabel))}`;
  });
  return clauses.join(', ') || 'its bonus to nobody';
}

export const bonusCommands = {
  /** It replaces the choice for one grant, which then holds until it is made again. */
  assignBonus: command(
    'side',
    {
      round: valid.seq,
      lanceId: valid.id,
      grant: whole(0, MOST_GRANTS).optional(),
      pick: ability.optional(),
      holders: z
        .array(
          z.strictObject({ unitId: valid.id, picks: z.array(ability).max(MOST_PILOT_ABILITIES).optional() }),
        )
        .max(LIMITS.units),
    },
    (play, { round, lanceId, grant = 0, pick, holders }) => {
      const place = ownLance(play, lanceId);
      if (place instanceof Refusal) return place;
      const { player, lance } = place;
      const found = bonusOf(play.battle, lance);
      const held = found?.grants[grant];
      if (!found || !held) return conflict('noBonus', `${lance.name} has no such bonus to hand out.`);
      if (!found.holds) return conflict('noBonus', `Too few of ${lance.name} are left for a bonus.`);
      const kept = pick ?? held.pick;
      const choice = { ...(kept && { pick: kept }), holders };
      const refusal =
        (held.grant.eachRound && refuseLate(play, round, found)) ||
        refuseChoice(held, choice) ||
        recounting(play, () =>
          play.emit({ type: 'bonusAssigned', playerId: player.id, lanceId, grant, choice }),
        );
      if (refusal) return refusal;
      const now = must(bonusOf(play.battle, lanceIn(play.battle, lanceId).lance)?.grants[grant], 'a grant');
      return unlessReserve(place, `${player.name}'s ${lance.name} gave ${describeHolders(play, now)}`);
    },
  ),

  /** The other formation's abilities are copied as they are now, and stay whatever becomes of it. */
  nameSupported: command(
    'side',
    { lanceId: valid.id, supportedId: valid.id },
    (play, { lanceId, supportedId }) => {
      const place = ownLance(play, lanceId);
      if (place instanceof Refusal) return place;
      const { side, player, lance } = place;
      if (!bonusOf(play.battle, lance)?.bonus.copies)
        return conflict('noBonus', `${lance.name} is not in Support formation.`);
      const other = findLance(play.battle, ({ id, reserve }) => id === supportedId && !reserve);
      const copied = other?.side.id === side.id ? copyableFrom(play.battle, other.lance) : [];
      if (!other || copied.length === 0)
        return conflict(
          'noBonus',
          "Name one of this side's formations that is on the table and has abilities.",
        );
      play.read(other.player.id);
      return (
        recounting(play, () => play.emit({ type: 'supportNamed', playerId: player.id, lanceId, copied })) ??
        unlessReserve(place, `${player.name}'s ${lance.name} supports ${other.lance.name}`)
      );
    },
  ),
};

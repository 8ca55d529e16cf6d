/** The commands that make Control Rolls. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import {
  controlNumber,
  type Descent,
  describeDescent,
  resolveDescent,
  resolveEngagement,
} from '../../rules/aerospace/control.ts';
import type { Position } from '../../rules/attack/air.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import { type Combatant, factsOf, isInFlight } from '../../rules/unit/facts.ts';
import { describeNeeded, isOverridden } from '../../rules/working.ts';
import { noteDogfight } from '../combat/dogfights.ts';
import { readAbilities } from '../combat/pilotUses.ts';
import { positionOf } from '../combat/positions.ts';
import { combatantOfParty } from '../combat/shot.ts';
import { appDiceNote, endOf, isKill, type Participant, participantOf, resolveRolls } from '../damage/harm.ts';
import { type Party, partyId } from '../damage/party.ts';
import type { Roll, SentDice } from '../damage/rolls.ts';
import { dice, party } from '../damage/schemas.ts';
import type { Action } from '../engine/action.ts';
import { command, type Outcome } from '../engine/command.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { ownRerolls } from '../pilots/uses.ts';
import { addCombat, markDamage } from '../units/endPhase.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { combatantOf } from '../units/status.ts';
import { NO_COMBAT, unitLabel } from '../units/unit.ts';
import { type DescentOwed, descentsOwed } from './descents.ts';

const twoDice = whole(2, 12);

/** The failed first rolls that Lucky has made again, for each end. */
const lucky = z.strictObject({ attacker: twoDice, target: twoDice }).partial().optional();

const duelFields = { round: valid.round, attacker: party, target: party, lucky, ...dice };

type Flyer = Participant & { party: Party; combatant: Combatant };

function spendLuck(play: Play, party: Party, first: number | undefined, needs = 0): Refusal | undefined {
  if (first === undefined) return undefined;
  const offer = ownRerolls(play.battle, party).find(({ source }) => source === 'Lucky');
  if (!offer || first >= needs)
    return conflict('noReroll', 'Only a Lucky pilot rolls a Control Roll again, and only a failed one.');
  if (offer.left === 0) return conflict('noUses', 'This unit has no Lucky reroll left.');
  if ('unitId' in party) play.emit({ type: 'pilotUseSpent', unitId: party.unitId, of: 'Lucky', by: 1 });
  play.remark(`Lucky rerolled a roll of ${first}`);
  return undefined;
}

/** Both ends of an engagement. Either side may enter it. */
function flyersOf(
  play: Play,
  sent: { round: number; attacker: Party; target: Party },
): [Flyer, Flyer] | Refusal {
  const flyerOf = (party: Party): Flyer | Refusal => {
    const end = participantOf(play, party);
    return end instanceof Refusal
      ? end
      : { ...end, party, combatant: must(combatantOfParty(play.battle, party), 'a unit') };
  };
  const attacker = refuseUnlessAt(play.battle, sent.round, 'combat') ?? flyerOf(sent.attacker);
  if (attacker instanceof Refusal) return attacker;
  const target = flyerOf(sent.target);
  if (target instanceof Refusal) return target;
  const denied = play.refuseFor({ sideId: target.side.id }) && play.refuseFor({ sideId: attacker.side.id });
  if (denied) return denied;
  const bothFly = [attacker, target].every(({ combatant }) =>
    isInFlight(factsOf(combatant, play.battle.settings.rules)),
  );
  const attackerId = partyId(sent.attacker);
  if (!bothFly || (attackerId && attackerId === partyId(sent.target)))
    return conflict('notInFlight', 'An engagement is between two aerospace units in flight.');
  play.actAs(attacker.player.id);
  play.read(attacker.player.id, target.player.id);
  readAbilities(play, attacker, target);
  return [attacker, target];
}

function describePosition(position: Position, attacker: string, target: string): string {
  if (position === 'headOn') return 'they meet head-on';
  if (position === 'lost') return 'neither can fire at the other';
  return `${position === 'tailing' ? attacker : target} is tailing`;
}

/** "failed its Control Roll (needed 6, rolled 5), and drops to Low altitude". */
function describeControl(descent: Descent, used: readonly Roll[]): string {
  const { from, to, number } = descent;
  if (!number) return `has no power, and ${describeDescent(descent)}`;
  const details = [
    describeNeeded(number.total, isOverridden(number)),
    `rolled ${used[0]?.total}`,
    ...appDiceNote(used),
  ];
  return `${to === from ? 'passed' : 'failed'} its Control Roll (${details.join(', ')}), and ${describeDescent(descent)}`;
}

/** A crash is a kill for whoever forced it. */
function crash(play: Play, victim: Participant, by?: Participant): void {
  if (!victim.unit) return;
  const kill = isKill(play, victim, { destroyed: true });
  const attacker = by ? endOf(by) : null;
  play.emit({
    type: 'attackMade',
    attacker,
    target: endOf(victim),
    kind: null,
    targetNumber: null,
    rolls: [],
    hit: true,
    damage: 0,
    kill,
  });
  markDamage(play, victim.player.id, victim.unit, { armor: 0, structure: 0, effects: ['destroyed'] });
}

interface SentDescent extends SentDice {
  override?: number;
  lucky?: number;
}

/** It rolls with this round's hits in force. */
function descend(
  play: Play,
  { unit, cause }: DescentOwed,
  { override, lucky, ...sent }: SentDescent,
): Outcome {
  const { rules } = play.battle.settings;
  const unitId = unit.id;
  const rolled = resolveRolls(
    play,
    (totals) => resolveDescent(combatantOf(unit), cause, rules, totals, override),
    sent,
  );
  if (rolled instanceof Refusal) return rolled;
  const { outcome, used } = rolled;
  const { from, to, number } = outcome;
  const flyer = spendLuck(play, { unitId }, lucky, number?.total) ?? participantOf(play, { unitId });
  if (flyer instanceof Refusal) return flyer;
  readAbilities(play, flyer);
  play.emit({
    type: 'descentMade',
    unitId,
    from,
    to,
    rolls: used,
    ...(override !== undefined && { override }),
  });
  if (to === null) crash(play, flyer);
  return `${flyer.label} ${describeControl(outcome, used)}`;
}

function owedBy(play: Play, unitId: string): DescentOwed | undefined {
  return descentsOwed(play.battle).find(({ unit }) => unit.id === unitId);
}

/** No round ends on a Control Roll that has not been made. */
export function rollAllDescents(play: Play): Refusal | undefined {
  for (const owed of descentsOwed(play.battle)) {
    const outcome = descend(play, owed, { rollRest: true });
    if (outcome instanceof Refusal) return outcome;
    play.remark(outcome);
  }
  return undefined;
}

/** After an attack is undone, a Control Roll stands with its dice, or is no longer due. */
export function descendAgain(play: Play, { events }: Action): Outcome | undefined {
  const made = events.find((event) => event.type === 'descentMade');
  const unit = made && play.battle.units[made.unitId];
  if (!made || !unit) return undefined;
  const owed = owedBy(play, unit.id);
  if (!owed) return `${unitLabel(unit)} had no Control Roll to make after all`;
  play.emit(...events.filter(({ type }) => type === 'pilotUseSpent'));
  return descend(play, owed, made);
}

export const controlCommands = {
  /** The rolls hold for every attack between the two in this round. */
  engage: command(
    'side',
    duelFields,
    (play, sent) => {
      const flyers = flyersOf(play, sent);
      if (flyers instanceof Refusal) return flyers;
      const [attacker, target] = flyers;
      if (positionOf(play.battle, sent.attacker, sent.target))
        return conflict('engaged', 'Those two have made their Control Rolls already, and those stand.');
      const { rules } = play.battle.settings;
      const rolled = resolveRolls(
        play,
        (totals) => resolveEngagement(attacker.combatant, target.combatant, rules, totals),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome: position, used } = rolled;
      const needs = flyers.map(
        ({ combatant }) => controlNumber(factsOf(combatant, rules), 'engagement').total,
      );
      const unspent =
        spendLuck(play, sent.attacker, sent.lucky?.attacker, needs[0]) ??
        spendLuck(play, sent.target, sent.lucky?.target, needs[1]);
      if (unspent) return unspent;
      noteDogfight(play, sent.attacker, sent.target, position);
      const details = [
        `needed ${needs.join(' and ')}`,
        `rolled ${used.map(({ total }) => total).join(' and ')}`,
        ...appDiceNote(used),
      ];
      return `${attacker.label} engaged ${target.label} (${details.join(', ')}): ${describePosition(position, attacker.label, target.label)}`;
    },
    { resumes: true },
  ),

  /** Ride the Wash, in place of an attack. That the attacker is tailing at Short is the table's word. */
  rideTheWash: command(
    'side',
    duelFields,
    (play, sent) => {
      const flyers = flyersOf(play, sent);
      if (flyers instanceof Refusal) return flyers;
      const [attacker, target] = flyers;
      const denied = attacker.unit && play.refuseFor({ sideId: attacker.side.id });
      if (denied) return denied;
      const { rules } = play.battle.settings;
      if (!pilotOf(factsOf(attacker.combatant, rules)).with('forcesControlRoll'))
        return conflict('noAbility', `The pilot of ${attacker.label} does not have Ride the Wash.`);
      if ((positionOf(play.battle, sent.attacker, sent.target) ?? 'tailing') !== 'tailing')
        return conflict('notTailing', `${attacker.label} is not tailing ${target.label}.`);
      if (attacker.unit?.combat?.attacks)
        return conflict('hasAttacked', `${attacker.label} has no attack left to give up for it.`);
      const rolled = resolveRolls(
        play,
        (totals) => resolveDescent(target.combatant, 'wash', rules, totals),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome, used } = rolled;
      const unspent = spendLuck(play, sent.target, sent.lucky?.target, outcome.number?.total);
      if (unspent) return unspent;
      noteDogfight(play, sent.attacker, sent.target, 'tailing');
      if (attacker.unit) addCombat(play, attacker.unit.id, { ...NO_COMBAT, attacks: 1 });
      if (outcome.to === null) crash(play, target, attacker);
      else if (target.unit && outcome.to !== outcome.from)
        play.emit({ type: 'unitWashed', unitId: target.unit.id, to: outcome.to });
      return `${attacker.label} used Ride the Wash: ${target.label} ${describeControl(outcome, used)}`;
    },
    { resumes: true },
  ),

  /** The End Phase's roll of a damaged unit in flight. One that falls for want of power needs no dice. */
  controlRoll: command(
    'side',
    {
      round: valid.round,
      unitId: valid.id,
      override: whole(-20, 40).optional(),
      lucky: twoDice.optional(),
      ...dice,
    },
    (play, { round, unitId, ...sent }) => {
      const place = refuseUnlessAt(play.battle, round, 'end') ?? ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const owed = owedBy(play, unitId);
      return owed
        ? descend(play, owed, sent)
        : conflict('notOwed', `${unitLabel(place.unit)} has no Control Roll to make.`);
    },
    { resumes: true },
  ),
};

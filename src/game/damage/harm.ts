/** Putting the engine's results on cards, into notices, and into words. */

import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { riderSubject } from '../../rules/attack/riders.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import type { Progress } from '../../rules/dice.ts';
import { findPlayer, NO_SUCH_PLAYER, type Place } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import type { Side } from '../roster/state.ts';
import { markDamage } from '../units/endPhase.ts';
import { unitOnTable } from '../units/find.ts';
import { asInCombat, isOutOnceMarked, statusNow } from '../units/status.ts';
import { type Unit, unitLabel } from '../units/unit.ts';
import type { AttackEnd } from './events.ts';
import type { Cause, NoticeFacts } from './notices.ts';
import { describeNotice } from './notices.ts';
import { describeOwed, type Rolled, runOwing } from './owed.ts';
import type { Party } from './party.ts';
import { paperLabel } from './party.ts';
import { type Roll, runWithRolls, type SentDice } from './rolls.ts';

/** A party to an attack, found in the battle. */
export interface Participant extends Place<Side> {
  /** Undefined when it is on paper. */
  unit: Unit | undefined;
  label: string;
}

/** With `inCombat`, a unit that this End Phase destroyed still counts. */
export function participantOf(play: Play, party: Party, inCombat = false): Participant | Refusal {
  if ('paper' in party) {
    const place = findPlayer(play.battle, party.playerId);
    return place
      ? { ...place, unit: undefined, label: paperLabel(place.player.name, party.name) }
      : NO_SUCH_PLAYER;
  }
  const place = unitOnTable(play, party.unitId);
  if (place instanceof Refusal) return place;
  const label = unitLabel(place.unit);
  if (statusNow(inCombat ? asInCombat(place.unit) : place.unit, play.battle.settings.rules).destroyed)
    return conflict('destroyed', `${label} ${place.unit.withdrawn ? 'has withdrawn' : 'is destroyed'}.`);
  return { side: place.side, player: place.player, unit: place.unit, label };
}

export function endOf({ player, unit, label }: Participant): AttackEnd {
  return { playerId: player.id, unitId: unit?.id ?? null, label };
}

function describeTakenBack(rolls: readonly Roll[]): string {
  const totals = list(rolls.map(({ total, byApp }) => (byApp ? `${total} (app dice)` : String(total))));
  return rolls.length === 1 ? `a roll of ${totals} was taken back` : `rolls of ${totals} were taken back`;
}

/** A procedure's outcome on the rolls that a command brought, or a refusal that names the roll that is missing. */
export function resolveRolls<Outcome>(
  play: Play,
  resolve: (dice: readonly number[]) => Progress<Outcome>,
  { rolls = [], takenBack = [], rollRest, oweRest }: SentDice,
): Rolled<Outcome> | Refusal {
  const { progress, used, lacking } =
    oweRest && !rollRest
      ? runOwing(resolve, rolls)
      : { ...runWithRolls(resolve, rolls, rollRest ? () => play.rollDie() : undefined), lacking: [] };
  if (!progress.allowed) return ruledOut(progress);
  if (!progress.done) return conflict('rollDue', `One more roll is due: ${progress.roll.label}.`);
  const dice = takenBack.filter(({ counted }) => !counted);
  if (dice.length < takenBack.length) play.remark('a count of hits was taken back');
  if (dice.length > 0) play.remark(describeTakenBack(dice));
  return { outcome: progress.outcome, used, lacking };
}

/** Whom one attack can harm. A carrier has two riders at most. */
const HARMED = ['target', 'attacker', riderSubject(0), riderSubject(1)];

/** The id is the same however often its attack is worked out again. */
function hitIdOf(play: Play, subject: string): string {
  const [, target, rider = -1] = /^target(\d+)(?:-rider(\d))?$/.exec(subject) ?? [];
  // An area attack numbers its targets, and each of those has places of its own for its riders.
  const index = target ? Number(target) * HARMED.length + Number(rider) + 1 : HARMED.indexOf(subject);
  return `h${play.game.seq + 1}${index > 0 ? `-${index}` : ''}`;
}

/** Leaves the rolls of a hit on the `subject` of a procedure to be made later. */
export function oweRolls(
  play: Play,
  subject: string,
  victim: Participant,
  { unrolled }: Harm,
  used: readonly Roll[],
  attacker?: Participant,
): void {
  if (!victim.unit || !unrolled) return;
  const { criticals, motive, attackerSpecials } = unrolled;
  const rolls = used
    .filter((roll) => ['critical', 'motive'].includes(roll.purpose) && (roll.subject ?? 'target') === subject)
    .map(({ subject: _, ...roll }) => roll);
  const playerId = (attacker ?? victim).player.id;
  play.emit({
    type: 'rollsOwed',
    hitId: hitIdOf(play, subject),
    hit: {
      playerId,
      unitId: victim.unit.id,
      attacker: attacker ? endOf(attacker) : null,
      criticals,
      motive,
      ...(attackerSpecials && { attackerSpecials }),
      rolls,
    },
  });
  play.remark(`${describeOwed(unrolled)} on ${victim.label} to be made`);
}

/** Whether this harm, and not an earlier one, destroyed the unit. */
export function isKill(play: Play, { unit }: Participant, harm: Pick<Harm, 'destroyed'>): boolean {
  return harm.destroyed && unit !== undefined && !isOutOnceMarked(unit, play.battle.settings.rules);
}

/** For the report: damage that nobody is credited with. It comes before the harm is marked. */
export function recordDamage(play: Play, victim: Participant, harm: Harm, rolls: Roll[] = []): void {
  play.emit({
    type: 'attackMade',
    attacker: null,
    target: endOf(victim),
    kind: null,
    targetNumber: null,
    rolls,
    hit: true,
    damage: harm.damage,
    kill: isKill(play, victim, harm),
  });
}

export function appDiceNote(used: readonly Roll[]): string[] {
  return used.some(({ byApp }) => byApp) ? ['app dice'] : [];
}

export function notify(play: Play, playerId: string, facts: NoticeFacts, unitId?: string): void {
  const noticeId = play.newId('n');
  play.emit({
    type: 'noticeGiven',
    noticeId,
    playerId,
    ...(unitId && { unitId }),
    text: describeNotice(facts),
    facts,
  });
}

/** Marks harm on a card, and tells its player whatever is left to mark by hand. */
export function inflict(
  play: Play,
  victim: Participant,
  harm: Harm,
  cause: Cause,
  marks = harm.toMark,
): void {
  const playerId = victim.player.id;
  if (victim.unit && harm.marks) markDamage(play, playerId, victim.unit, harm.marks);
  if (marks.length > 0) notify(play, playerId, { key: 'toMark', unit: victim.label, cause, marks });
}

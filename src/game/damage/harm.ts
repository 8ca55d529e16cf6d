/** Putting the engine's results on cards, into notices, and into words. */

import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import type { Progress } from '../../rules/dice.ts';
import { findPlayer, NO_SUCH_PLAYER, type Place } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import type { Side } from '../roster/state.ts';
import { markDamage } from '../units/endPhase.ts';
import { unitOnTable } from '../units/find.ts';
import { markedOf, statusNow } from '../units/status.ts';
import { type Unit, unitLabel } from '../units/unit.ts';
import type { AttackEnd } from './events.ts';
import type { Cause, NoticeFacts } from './notices.ts';
import { describeNotice } from './notices.ts';
import type { Party } from './party.ts';
import { paperLabel } from './party.ts';
import { type Roll, runWithRolls, type SentDice } from './rolls.ts';

/** A party to an attack, found in the battle. */
export interface Participant extends Place<Side> {
  /** Undefined when it is on paper. */
  unit: Unit | undefined;
  label: string;
}

export function participantOf(play: Play, party: Party): Participant | Refusal {
  if ('paper' in party) {
    const place = findPlayer(play.battle, party.playerId);
    return place
      ? { ...place, unit: undefined, label: paperLabel(place.player.name, party.name) }
      : NO_SUCH_PLAYER;
  }
  const place = unitOnTable(play, party.unitId);
  if (place instanceof Refusal) return place;
  const label = unitLabel(place.unit);
  if (statusNow(place.unit, play.battle.settings.rules).destroyed)
    return conflict('destroyed', `${label} is destroyed.`);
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
  { rolls = [], takenBack = [], rollRest }: SentDice,
): { outcome: Outcome; used: Roll[] } | Refusal {
  const { progress, used } = runWithRolls(resolve, rolls, rollRest ? () => play.rollDie() : undefined);
  if (!progress.allowed) return ruledOut(progress);
  if (!progress.done) return conflict('rollDue', `One more roll is due: ${progress.roll.label}.`);
  if (takenBack.length > 0) play.remark(describeTakenBack(takenBack));
  return { outcome: progress.outcome, used };
}

/** Whether this harm, and not an earlier one, destroyed the unit. */
export function isKill(play: Play, { unit }: Participant, harm: Harm): boolean {
  return (
    harm.destroyed &&
    unit !== undefined &&
    !statusNow({ ...unit, condition: markedOf(unit) }, play.battle.settings.rules).destroyed
  );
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

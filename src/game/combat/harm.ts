/** Putting the engine's results on cards, into notices, and into words. */

import type { Harm } from '../../rules/damage/resolve.ts';
import type { Progress } from '../../rules/dice.ts';
import type { Side } from '../battle.ts';
import { findPlayer, type Place } from '../lookup.ts';
import type { Play } from '../play.ts';
import { conflict, NO_SUCH_PLAYER, Refusal } from '../refusal.ts';
import { markDamage } from '../units/endPhase.ts';
import { unitOnTable } from '../units/reach.ts';
import { markedOf, statusNow } from '../units/status.ts';
import { type Unit, unitLabel } from '../units/unit.ts';
import { list } from '../words.ts';
import type { AttackEnd } from './events.ts';
import { feed, type Roll, type SentDice } from './rolls.ts';
import type { Party } from './shot.ts';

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
      ? { ...place, unit: undefined, label: `${place.player.name}'s ${party.name ?? 'unit'}` }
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
export function finish<Outcome>(
  play: Play,
  resolve: (dice: readonly number[]) => Progress<Outcome>,
  { rolls = [], takenBack = [], rollRest }: SentDice,
): { outcome: Outcome; used: Roll[] } | Refusal {
  const { progress, used } = feed(resolve, rolls, rollRest ? () => play.rollDie() : undefined);
  if (!progress.allowed) return conflict(progress.code, progress.message);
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

/** Marks harm on a card, or tells its player what to mark. `lines` are further things to mark by hand. */
export function inflict(
  play: Play,
  victim: Participant,
  harm: Harm,
  cause: string,
  lines: readonly string[] = [],
): void {
  const playerId = victim.player.id;
  if (victim.unit && harm.marks) markDamage(play, playerId, victim.unit, harm.marks);
  const byHand = [...harm.byHand, ...lines];
  if (byHand.length > 0) {
    play.emit({
      type: 'noticeGiven',
      noticeId: play.newId('n'),
      playerId,
      text: `${victim.label}, ${cause}: ${byHand.join(' ')}`,
    });
  }
}

/** "critical 8: Weapon Hit", "destroyed". */
export function describeHarm({ criticals, motive, crashed, destroyed }: Harm): string[] {
  return [
    ...criticals.map(({ roll, label }) => `critical ${roll.total}: ${label}`),
    ...(motive ? [`motive ${motive.roll.total}: ${motive.label}`] : []),
    ...(crashed ? ['it goes down'] : []),
    ...(destroyed && !criticals.some(({ result }) => result === 'destroyed') ? ['destroyed'] : []),
  ];
}

export function appDiceNote(used: readonly Roll[]): string[] {
  return used.some(({ byApp }) => byApp) ? ['app dice'] : [];
}

import { type Attack, isPhysical } from '../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../rules/attack/physical.ts';
import { type AttackOutcome, resolveAttack } from '../../rules/attack/resolve.ts';
import { resolveDamage } from '../../rules/damage/resolve.ts';
import { command } from '../command.ts';
import { SUBJECT } from '../event.ts';
import { reachPiece } from '../field/pieces.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { must } from '../lookup.ts';
import type { Play } from '../play.ts';
import { conflict, Refusal } from '../refusal.ts';
import { mayActFor, NOT_YOUR_SIDE } from '../rights.ts';
import { refuseUnlessAt } from '../turns/moment.ts';
import { NO_COMBAT } from '../units/unit.ts';
import {
  appDiceNote,
  describeHarm,
  endOf,
  finish,
  inflict,
  isKill,
  type Participant,
  participantOf,
  recordDamage,
} from './harm.ts';
import type { Roll } from './rolls.ts';
import * as schemas from './schemas.ts';
import { aimShot, combatantOfParty, isPieceParty } from './shot.ts';
import { igniteWith, strikePiece } from './terrain.ts';

function describeDealt({ damage, heat }: AttackOutcome): string {
  return `for ${damage.total}${heat.total > 0 ? ` and ${heat.total} heat` : ''}`;
}

/** "Lantern (A1) hit Warden (C2) for 3 (needed 7, rolled 9)". */
function describeAttack(
  attacker: Participant,
  target: string,
  attack: Attack,
  outcome: AttackOutcome,
  used: readonly Roll[],
): string {
  const { result, overheat, targetNumber } = outcome;
  const kind = attack.kind ?? 'weapon';
  const rolled = used.filter(({ purpose }) => purpose === 'toHit').map(({ total }) => total);
  const details = [
    ...(isPhysical(kind) ? [PHYSICAL_ATTACKS.rows[kind].label] : []),
    ...(kind === 'indirect' ? ['indirect'] : []),
    ...(result === 'flak' ? ['flak'] : []),
    `needed ${targetNumber.total}${attack.overrides?.targetNumber === undefined ? '' : ' by override'}`,
    ...(rolled.length > 0 ? [`rolled ${rolled.join(' ')}`] : []),
    ...(attack.overrides?.damage === undefined ? [] : ['damage by override']),
    ...(attack.overrides?.selfDamage === undefined ? [] : ['own damage by override']),
    ...(overheat > 0 ? [`overheat ${overheat}`] : []),
    ...(attacker.unit?.combat?.attacks ? ['not its first attack'] : []),
    ...appDiceNote(used),
  ];
  return `${attacker.label} ${result === 'miss' ? `missed ${target}` : `hit ${target} ${describeDealt(outcome)}`} (${details.join(', ')})`;
}

function strikeTarget(play: Play, attacker: Participant, target: Participant, outcome: AttackOutcome): void {
  const { target: harm, heat } = outcome;
  if (!harm) return;
  const heatLines = !target.unit && heat.total > 0 ? [`Add ${heat.total} heat in the End Phase.`] : [];
  inflict(play, target, harm, `hit by ${attacker.label}`, heatLines);
  for (const clause of describeHarm(harm)) play.remark(clause);
  if (!target.unit || outcome.result === 'miss') return;
  const unitId = target.unit.id;
  const text = `Hit by ${attacker.label} ${describeDealt(outcome)}`;
  play.emit({ type: 'noticeGiven', noticeId: play.newId('n'), playerId: target.player.id, unitId, text });
  if (heat.total > 0)
    play.emit({ type: 'unitFought', unitId, combat: { ...NO_COMBAT, weaponHeat: heat.total } });
}

function spendAttack(
  play: Play,
  attacker: Participant,
  { fired, overheat, selfDamage, attacker: harm }: AttackOutcome,
): void {
  if (attacker.unit) {
    play.emit({
      type: 'unitFought',
      unitId: attacker.unit.id,
      combat: { ...NO_COMBAT, attacks: 1, fired, overheat },
    });
  }
  if (harm.damage > 0) recordDamage(play, attacker, harm);
  inflict(play, attacker, harm, 'by its own attack');
  if (selfDamage.total > 0)
    play.remark([`the attacker takes ${selfDamage.total}`, ...describeHarm(harm)].join(', '));
}

export const combatCommands = {
  /** One attack with all its rolls, so that it is one Undo. */
  attack: command(
    {
      round: fields.round,
      attacker: schemas.party,
      target: schemas.target,
      ignite: schemas.ignite.optional(),
      attack: schemas.attack,
      ...schemas.dice,
    },
    (play, sent) => {
      const stale = refuseUnlessAt(play.battle, sent.round, 'combat');
      if (stale) return stale;
      const attacker = participantOf(play, sent.attacker);
      if (attacker instanceof Refusal) return attacker;
      const target = isPieceParty(sent.target)
        ? reachPiece(play, sent.target)
        : participantOf(play, sent.target);
      if (target instanceof Refusal) return target;
      const victim = 'player' in target ? target : undefined;
      const piece = 'player' in target ? undefined : target;
      // A paper player need not use the app to shoot: whoever is shot at may enter it.
      const mayEnter =
        mayActFor(play.who, attacker.side.id) ||
        (!attacker.unit && victim && mayActFor(play.who, victim.side.id));
      if (!mayEnter) return NOT_YOUR_SIDE;
      if (attacker.unit && attacker.unit === victim?.unit)
        return conflict('ownTarget', 'A unit cannot attack itself.');

      const shot = piece ? { ...sent, target: { pieceId: piece.id } } : sent;
      const aimed = must(aimShot(play.battle, shot), 'a unit');
      const { rules } = play.battle.settings;
      const rolled = finish(
        play,
        (dice) => resolveAttack(aimed.attacker, aimed.target, aimed.attack, rules, dice),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome, used } = rolled;
      play.actAs(attacker.player.id);
      play.read(SUBJECT.weather);
      if (victim) strikeTarget(play, attacker, victim, outcome);
      const kill = piece
        ? strikePiece(play, piece, sent.attack, outcome, sent.ignite?.inferno)
        : victim && outcome.target && isKill(play, victim, outcome.target);
      play.emit({
        type: 'attackMade',
        attacker: endOf(attacker),
        target: victim ? endOf(victim) : { playerId: null, unitId: null, label: target.label },
        kind: sent.attack.kind ?? 'weapon',
        targetNumber: outcome.targetNumber.total,
        rolls: used,
        hit: outcome.result === 'hit',
        damage: outcome.damage.total,
        kill: Boolean(kill),
      });
      spendAttack(play, attacker, outcome);
      const refusal = sent.ignite && igniteWith(play, sent.ignite, aimed, outcome, piece?.id);
      return refusal ?? describeAttack(attacker, target.label, sent.attack, outcome, used);
    },
    { resumes: true },
  ),

  /** Damage from anything else: a fall, artillery, or a paper player who has done their own sums. */
  takeDamage: command(
    { unitId: fields.id, damage: fields.whole(1, LIMITS.damage), natural12: fields.flag, ...schemas.dice },
    (play, sent) => {
      const { unitId, damage, natural12 } = sent;
      const victim = participantOf(play, { unitId });
      if (victim instanceof Refusal) return victim;
      if (!mayActFor(play.who, victim.side.id)) return NOT_YOUR_SIDE;
      const unit = must(combatantOfParty(play.battle, { unitId }), 'a unit');
      const rolled = finish(
        play,
        (dice) => resolveDamage(unit, damage, play.battle.settings.rules, dice, { natural12 }),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome: harm, used } = rolled;
      play.actAs(victim.player.id);
      recordDamage(play, victim, harm, used);
      inflict(play, victim, harm, `after ${damage} damage`);
      for (const clause of [...describeHarm(harm), ...appDiceNote(used)]) play.remark(clause);
      return `${victim.label} took ${damage} damage`;
    },
  ),
};

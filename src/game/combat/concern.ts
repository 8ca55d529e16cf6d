/** Attacks. They keep no state of their own: what they do is in the events of units, damage and the field. */

import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { type Attack, isPhysical } from '../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../rules/attack/physical.ts';
import { type AttackOutcome, resolveAttack } from '../../rules/attack/resolve.ts';
import {
  appDiceNote,
  endOf,
  inflict,
  isKill,
  notify,
  type Participant,
  participantOf,
  recordDamage,
  resolveRolls,
} from '../damage/harm.ts';
import { describeDealt } from '../damage/notices.ts';
import type { Roll } from '../damage/rolls.ts';
import { dice, party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import type { Concern } from '../engine/concern.ts';
import { SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { FieldPiece } from '../field/field.ts';
import { blowOut, tryToIgnite } from '../field/flames.ts';
import { damagePiece, findOrAddPiece } from '../field/pieces.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { NO_COMBAT } from '../units/unit.ts';
import type { Consequences } from './consequences.ts';
import { consequencesOf, ignitionKind } from './consequences.ts';
import type { Ignite } from './schemas.ts';
import * as schemas from './schemas.ts';
import type { Aimed } from './shot.ts';
import { aimShot, ignitionCauseOf, isPieceParty } from './shot.ts';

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
  return `${attacker.label} ${result === 'miss' ? `missed ${target}` : `hit ${target} ${describeDealt(outcome.damage.total, outcome.heat.total)}`} (${details.join(', ')})`;
}

function strikeUnit(
  play: Play,
  attacker: Participant,
  target: Participant,
  outcome: AttackOutcome,
  { toMark }: Consequences,
): void {
  const { target: harm, damage, heat } = outcome;
  if (!harm) return;
  inflict(play, target, harm, { key: 'attack', by: attacker.label }, toMark.target);
  for (const clause of describeHarm(harmFacts(harm))) play.remark(clause);
  if (!target.unit || outcome.result === 'miss') return;
  const unitId = target.unit.id;
  notify(
    play,
    target.player.id,
    { key: 'hit', by: attacker.label, damage: damage.total, heat: heat.total },
    unitId,
  );
  if (heat.total > 0)
    play.emit({ type: 'unitFought', unitId, combat: { ...NO_COMBAT, weaponHeat: heat.total } });
}

function strikePiece(
  play: Play,
  piece: FieldPiece,
  outcome: AttackOutcome,
  { blowsOutFire }: Consequences,
): void {
  if (outcome.result !== 'hit') return;
  damagePiece(play, piece, outcome.damage.total);
  if (!blowsOutFire) return;
  blowOut(play, piece);
  play.remark('the blast puts the fire out');
}

function spendAttack(
  play: Play,
  attacker: Participant,
  { fired, overheat, selfDamage, attacker: harm }: AttackOutcome,
  { toMark }: Consequences,
): void {
  if (attacker.unit) {
    play.emit({
      type: 'unitFought',
      unitId: attacker.unit.id,
      combat: { ...NO_COMBAT, attacks: 1, fired, overheat },
    });
  }
  if (harm.damage > 0) recordDamage(play, attacker, harm);
  inflict(play, attacker, harm, { key: 'ownAttack' }, toMark.attacker);
  if (selfDamage.total > 0)
    play.remark([`the attacker takes ${selfDamage.total}`, ...describeHarm(harmFacts(harm))].join(', '));
}

/** The roll for a fire that goes with an attack: deliberate after a hit on that piece, else an accident. */
function igniteWith(
  play: Play,
  ignite: Ignite,
  aimed: Aimed,
  outcome: AttackOutcome,
  targetId: string | undefined,
): Refusal | undefined {
  const piece = ignite.piece ?? (targetId && { pieceId: targetId });
  if (!piece) return malformed('ignite.piece: say what may catch fire, since the target is a unit.');
  const kind = ignitionKind(outcome, 'pieceId' in piece && piece.pieceId === targetId);
  if (!kind) {
    // A shot that was meant to light its target, and missed, is just a miss.
    return targetId ? undefined : conflict('noAccident', 'That attack cannot start a fire.');
  }
  const result = tryToIgnite(
    play,
    { ...ignite, piece },
    ignitionCauseOf(play.battle, aimed, kind === 'deliberate'),
  );
  if (typeof result === 'string') play.remark(result);
  else if (result.code === 'tooHard' || result.code === 'alight') play.remark('no new fire starts');
  else return result;
  return undefined;
}

const commands = {
  /** One attack with all its rolls, so that it is one Undo. */
  attack: command(
    'side',
    {
      round: valid.round,
      attacker: party,
      target: schemas.target,
      ignite: schemas.ignite.optional(),
      attack: schemas.attack,
      ...dice,
    },
    (play, sent) => {
      const stale = refuseUnlessAt(play.battle, sent.round, 'combat');
      if (stale) return stale;
      const attacker = participantOf(play, sent.attacker);
      if (attacker instanceof Refusal) return attacker;
      const target = isPieceParty(sent.target)
        ? findOrAddPiece(play, sent.target)
        : participantOf(play, sent.target);
      if (target instanceof Refusal) return target;
      const victim = 'player' in target ? target : undefined;
      const piece = 'player' in target ? undefined : target;
      // A paper player need not use the app to shoot: whoever is shot at may enter it.
      const denied = play.refuseFor({ sideId: attacker.side.id });
      const entersForPaper = !attacker.unit && victim && !play.refuseFor({ sideId: victim.side.id });
      if (denied && !entersForPaper) return denied;
      if (attacker.unit && attacker.unit === victim?.unit)
        return conflict('ownTarget', 'A unit cannot attack itself.');

      const shot = piece ? { ...sent, target: { pieceId: piece.id } } : sent;
      const aimed = must(aimShot(play.battle, shot), 'a unit');
      const { rules } = play.battle.settings;
      const rolled = resolveRolls(
        play,
        (totals) => resolveAttack(aimed.attacker, aimed.target, aimed.attack, rules, totals),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome, used } = rolled;
      play.actAs(attacker.player.id);
      play.read(SUBJECT.weather);
      const consequences = consequencesOf(play.battle, shot, outcome, sent.ignite?.inferno);
      if (victim) strikeUnit(play, attacker, victim, outcome, consequences);
      if (piece) strikePiece(play, piece, outcome, consequences);
      const kill = victim ? outcome.target && isKill(play, victim, outcome.target) : consequences.destroyed;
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
      spendAttack(play, attacker, outcome, consequences);
      const refusal = sent.ignite && igniteWith(play, sent.ignite, aimed, outcome, piece?.id);
      return refusal ?? describeAttack(attacker, target.label, sent.attack, outcome, used);
    },
    { resumes: true },
  ),
};

export const combat = { commands } satisfies Concern;

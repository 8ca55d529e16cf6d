/** The `attack` command. */

import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { engage } from '../../rules/attack/attack.ts';
import { describePlaced } from '../../rules/attack/munitions.ts';
import { type AttackOutcome, resolveAttack } from '../../rules/attack/resolve.ts';
import {
  endOf,
  inflict,
  isKill,
  notify,
  oweRolls,
  type Participant,
  participantOf,
  recordDamage,
  resolveRolls,
} from '../damage/harm.ts';
import { partyId } from '../damage/party.ts';
import { inflictOnRiders } from '../damage/riders.ts';
import { hitDice, party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { addCloud } from '../field/clouds.ts';
import { type FieldPiece, findPiece } from '../field/field.ts';
import { tryToIgnite } from '../field/flames.ts';
import { damagePiece, findOrAddPiece, putOutFire } from '../field/pieces.ts';
import { networksSubject, stealthSubject } from '../networks/events.ts';
import { refuseCarried } from '../units/aboard.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { addCombat } from '../units/endPhase.ts';
import { NO_COMBAT } from '../units/unit.ts';
import type { Consequences } from './consequences.ts';
import { asFarAsRolled, consequencesOf, ignitionKind } from './consequences.ts';
import { describeAttack } from './describeAttack.ts';
import { noteDogfight } from './dogfights.ts';
import { placeMarker } from './markers.ts';
import { readAbilities, spendDeclared, spendRerolls } from './pilotUses.ts';
import type { Ignite } from './schemas.ts';
import * as schemas from './schemas.ts';
import type { Aimed, Shot, TargetParty } from './shot.ts';
import { aimShot, ignitionCauseOf, isPieceParty } from './shot.ts';
import { isOneTooMany } from './shotsMade.ts';
import { findSpotter, noteSpotting, spottingSubject } from './spotters.ts';

/** Without what its riders took in its place. */
function damageToTarget({ target, damage }: AttackOutcome): number {
  return target?.damage ?? damage.total;
}

function strikeUnit(
  play: Play,
  attacker: Participant,
  target: Participant,
  outcome: AttackOutcome,
  { toMark }: Consequences,
): void {
  const { target: harm, heat, markers: [marker] = [] } = outcome;
  if (!harm) return;
  for (const clause of describeHarm(harmFacts(harm))) play.remark(clause);
  inflict(play, target, harm, { key: 'attack', by: attacker.label }, toMark.target);
  if (!target.unit || outcome.result === 'miss') return;
  const unitId = target.unit.id;
  notify(
    play,
    target.player.id,
    {
      key: 'hit',
      by: attacker.label,
      damage: damageToTarget(outcome),
      heat: heat.total,
      ...(marker && { marker }),
    },
    unitId,
  );
  if (heat.total > 0) addCombat(play, unitId, { ...NO_COMBAT, weaponHeat: heat.total });
}

function strikePiece(
  play: Play,
  piece: FieldPiece,
  outcome: AttackOutcome,
  { blowsOutFire }: Consequences,
): void {
  if (outcome.result !== 'hit') return;
  if (blowsOutFire) putOutFire(play, piece.id);
  damagePiece(play, must(findPiece(play.battle, piece.id), 'a piece'), outcome.damage.total);
  if (blowsOutFire) play.remark('the blast puts the fire out');
}

function spendAttack(
  play: Play,
  attacker: Participant,
  { fired, overheat, selfDamage, attacker: harm }: AttackOutcome,
  { toMark }: Consequences,
  isExtra: boolean,
): void {
  if (harm.damage > 0) recordDamage(play, attacker, harm);
  if (selfDamage.total > 0)
    play.remark([`the attacker takes ${selfDamage.total}`, ...describeHarm(harmFacts(harm))].join(', '));
  inflict(play, attacker, harm, { key: 'ownAttack' }, toMark.attacker);
  if (attacker.unit && !isExtra)
    addCombat(play, attacker.unit.id, { ...NO_COMBAT, attacks: 1, fired, overheat });
}

/** What the two ends have come to in this round, apart from their cards, is part of what the attack went by. */
function readRound(play: Play, { side }: Participant, { attacker, target }: Shot): void {
  const [attackerId, targetId] = [partyId(attacker), isPieceParty(target) ? undefined : partyId(target)];
  if (attackerId) play.read(attackerId, spottingSubject(attackerId), stealthSubject(attackerId));
  if (targetId) play.read(targetId, stealthSubject(targetId));
  play.read(SUBJECT.weather, networksSubject(side.id));
}

/** The game keeps markers, and the field a munition's smoke. Whatever else one leaves is for the table to keep, so the log tells of it. */
function leaveBehind(
  play: Play,
  { placed, markers = [] }: AttackOutcome,
  target: TargetParty,
  piece: FieldPiece | undefined,
): Refusal | undefined {
  if (!isPieceParty(target)) for (const marker of markers) placeMarker(play, target, marker);
  if (placed?.key === 'smoke' && play.battle.settings.fire) {
    const cloud = addCloud(play, placed.density, piece?.at ?? null);
    if (cloud instanceof Refusal) return cloud;
    play.remark(`it lays ${placed.density} smoke: ${cloud}`);
  } else if (placed) play.remark(describePlaced(placed).replace(/\.$/, ''));
  return undefined;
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

export const attackCommands = {
  /** One attack with all its rolls, so that it is one Undo. */
  attack: command(
    'side',
    {
      round: valid.round,
      attacker: party,
      target: schemas.target,
      spotter: party.optional(),
      ignite: schemas.ignite.optional(),
      attack: schemas.attack,
      late: valid.flag,
      rerolls: schemas.rerolls.optional(),
      ...hitDice,
    },
    (play, sent) => {
      const stale = refuseUnlessAt(
        play.battle,
        sent.round,
        sent.late && play.battle.phase === 'end' ? 'end' : 'combat',
      );
      if (stale) return stale;
      const attacker = participantOf(play, sent.attacker, true);
      if (attacker instanceof Refusal) return attacker;
      const target = isPieceParty(sent.target)
        ? findOrAddPiece(play, sent.target)
        : participantOf(play, sent.target, true);
      if (target instanceof Refusal) return target;
      const victim = 'player' in target ? target : undefined;
      const piece = 'player' in target ? undefined : target;
      // A paper player need not use the app to shoot: whoever is shot at may enter it.
      const denied = play.refuseFor({ sideId: attacker.side.id });
      const entersForPaper = !attacker.unit && victim && !play.refuseFor({ sideId: victim.side.id });
      if (denied && !entersForPaper) return denied;
      if (attacker.unit && attacker.unit === victim?.unit)
        return conflict('ownTarget', 'A unit cannot attack itself.');
      const carried = refuseCarried(attacker.unit) ?? refuseCarried(victim?.unit);
      if (carried) return carried;
      if (sent.spotter && (sent.attack.kind !== 'indirect' || sent.attack.extra))
        return malformed('spotter: only indirect fire has one.');
      if (sent.attack.extra && (sent.attack.kind ?? 'weapon') !== 'weapon')
        return malformed('attack.extra: an extra attack is direct fire, so it takes no other kind.');
      const spotter = sent.spotter && findSpotter(play, attacker, sent.spotter);
      if (spotter instanceof Refusal) return spotter;

      const shot = piece ? { ...sent, target: { pieceId: piece.id } } : sent;
      const aimed = must(aimShot(play.battle, shot), 'a unit');
      const { rules } = play.battle.settings;
      const rolled = resolveRolls(
        play,
        (totals) => resolveAttack(aimed.attacker, aimed.target, aimed.attack, rules, totals),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { used, lacking } = rolled;
      const outcome = asFarAsRolled(rolled);
      play.actAs(attacker.player.id);
      readRound(play, attacker, shot);
      readAbilities(play, attacker, victim, spotter);
      const unspent =
        spendDeclared(play, attacker, aimed) ??
        spendRerolls(play, shot, sent.rerolls ?? [], { used, needs: outcome.targetNumber.total });
      if (unspent) return unspent;
      const engagement = engage(aimed.attacker, aimed.target, aimed.attack, rules);
      const line = describeAttack(attacker, target.label, sent.attack, outcome, used, {
        engagement,
        spotter,
        isOneTooMany:
          attacker.unit !== undefined && isOneTooMany(play.battle, attacker.unit, sent.attack, rules),
      });
      noteSpotting(play, shot, aimed, spotter);
      if (engagement.air === 'airToAir' && aimed.attack.position && !isPieceParty(shot.target))
        noteDogfight(play, shot.attacker, shot.target, aimed.attack.position);
      const { attack, ignite, takenBack, rerolls } = sent;
      play.emit({
        type: 'attackEntered',
        attacker: sent.attacker,
        target: sent.target,
        spotter: sent.spotter,
        attack,
        ignite,
        takenBack,
        ...(rerolls && { rerolls }),
      });
      const consequences = consequencesOf(play.battle, shot, outcome, sent.ignite?.inferno);
      if (victim) inflictOnRiders(play, attacker, victim, outcome.riders, rolled);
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
        damage: damageToTarget(outcome),
        kill: Boolean(kill),
      });
      spendAttack(play, attacker, outcome, consequences, attack.extra !== undefined);
      if (victim && outcome.target && lacking.includes('target'))
        oweRolls(play, 'target', victim, outcome.target, used, attacker);
      if (lacking.includes('attacker')) oweRolls(play, 'attacker', attacker, outcome.attacker, used);
      const refusal =
        leaveBehind(play, outcome, sent.target, piece) ??
        (sent.ignite && igniteWith(play, sent.ignite, aimed, outcome, piece?.id));
      return refusal ?? line;
    },
    { resumes: true },
  ),
};

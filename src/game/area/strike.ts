/** Carrying out an area attack: the last thing that a command for artillery, a bomb or a support card does. */

import { malformed, Refusal } from '../../common/refusal.ts';
import { type AreaHit, type AreaOutcome, areaSubject, resolveArea } from '../../rules/area/resolve.ts';
import { engulfs } from '../../rules/area/weapon.ts';
import { readAbilities, spendReroll } from '../combat/pilotUses.ts';
import type { Reroll } from '../combat/rerolls.ts';
import { isPieceParty } from '../combat/shot.ts';
import { targetIdOf } from '../combat/shotsMade.ts';
import {
  endOf,
  inflict,
  isKill,
  notify,
  oweRolls,
  type Participant,
  participantOf,
  resolveRolls,
} from '../damage/harm.ts';
import type { Rolled } from '../damage/owed.ts';
import { inflictOnRiders } from '../damage/riders.ts';
import type { Roll, SentDice } from '../damage/rolls.ts';
import type { Outcome } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { findPlayer, must, NO_SUCH_PLAYER } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import { addCloud } from '../field/clouds.ts';
import { type FieldPiece, findPiece } from '../field/field.ts';
import { setAlight } from '../field/flames.ts';
import { damagePiece, findOrAddPiece, NO_SUCH_PIECE, putOutFire } from '../field/pieces.ts';
import { refuseCarried } from '../units/aboard.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { addCombat } from '../units/endPhase.ts';
import { NO_COMBAT } from '../units/unit.ts';
import { describeArea, describeCaught, type ToldAttack, toHitRolls } from './describe.ts';
import { asShot, unpiloted } from './rerolls.ts';
import { areaShotOf, blowsOut, type Caught, hitsAsFarAsRolled, marksOf } from './shot.ts';

/** An attack belongs to Combat. With `late`, one that was begun there may be finished in the End Phase. */
export function refuseOutsideCombat(
  play: Play,
  { round, late }: { round: number; late?: boolean },
): Refusal | undefined {
  return refuseUnlessAt(play.battle, round, late && play.battle.phase === 'end' ? 'end' : 'combat');
}

/** A player who attacks with no unit. The `label` is what those who are hit are told, such as "Ana's Heavy strike". */
export function playerAttacking(play: Play, playerId: string, label: string): Participant | Refusal {
  const place = findPlayer(play.battle, playerId);
  return place ? { ...place, unit: undefined, label } : NO_SUCH_PLAYER;
}

/** For each target its unit, or null for a piece. */
function victimsOf(play: Play, targets: readonly Caught[]): (Participant | null)[] | Refusal {
  const ids = targets.flatMap(({ target }) => targetIdOf(target) ?? []);
  if (new Set(ids).size < ids.length) return malformed('targets: one of them is listed twice.');
  if (targets.filter(({ aimedAt }) => aimedAt).length > 1)
    return malformed('targets: an attack is aimed at one of them at most.');
  const victims: (Participant | null)[] = [];
  for (const { target } of targets) {
    if ('pieceId' in target && !findPiece(play.battle, target.pieceId)) return NO_SUCH_PIECE;
    const victim = isPieceParty(target) ? null : participantOf(play, target, true);
    if (victim instanceof Refusal) return victim;
    const carried = refuseCarried(victim?.unit);
    if (carried) return carried;
    victims.push(victim);
  }
  return victims;
}

/** A paper player need not use the app to shoot: whoever is under the template may enter it. */
export function refuseToEnter(
  play: Play,
  attacker: Participant,
  targets: readonly Caught[] = [],
): Refusal | undefined {
  const denied = play.refuseFor({ sideId: attacker.side.id });
  if (!denied || attacker.unit) return denied;
  const victims = victimsOf(play, targets);
  const isHit = (victim: Participant | null): boolean =>
    victim !== null && !play.refuseFor({ sideId: victim.side.id });
  return !(victims instanceof Refusal) && victims.some(isHit) ? undefined : denied;
}

/** Returns whether it was this that destroyed the unit. */
function strikeUnit(
  play: Play,
  [attacker, victim]: [Participant, Participant],
  caught: Caught,
  hit: AreaHit,
  subject: string,
  rolled: Rolled<AreaOutcome>,
): boolean {
  const harm = must(hit.harm ?? undefined, "a unit's harm");
  const heat = hit.heat.total;
  const kill = isKill(play, victim, harm);
  readAbilities(play, victim);
  if (!hit.hit) return false;
  inflictOnRiders(play, attacker, victim, hit.riders, rolled, subject);
  for (const clause of describeHarm(harmFacts(harm))) play.remark(clause);
  inflict(play, victim, harm, { key: 'attack', by: attacker.label }, marksOf(caught, hit));
  if (!victim.unit) return kill;
  notify(
    play,
    victim.player.id,
    { key: 'hit', by: attacker.label, damage: harm.damage, heat },
    victim.unit.id,
  );
  if (heat > 0) addCombat(play, victim.unit.id, { ...NO_COMBAT, weaponHeat: heat });
  if (rolled.lacking.includes(subject)) oweRolls(play, subject, victim, harm, rolled.used, attacker);
  return kill;
}

/** Returns whether it was this that destroyed the piece. */
function strikePiece(play: Play, { weapon }: ToldAttack, piece: FieldPiece, hit: AreaHit): boolean {
  if (!hit.hit) return false;
  if (blowsOut(play.battle, weapon, piece, hit)) {
    play.remark('the blast puts the fire out');
    putOutFire(play, piece.id);
  }
  const left = damagePiece(play, must(findPiece(play.battle, piece.id), 'a piece'), hit.damage.total);
  if (hit.ignition) {
    const { needs, roll, caught } = hit.ignition;
    const result = caught ? 'caught fire' : 'did not catch fire';
    play.remark(
      `${piece.label} ${roll ? `${result} (needed ${needs}, rolled ${roll})` : 'was set alight by inferno'}`,
    );
    if (caught) setAlight(play, left, weapon.inferno === true);
  }
  return Boolean(piece.tf) && left.tf === 0;
}

/** The field keeps smoke, in a game with fire. All else is for the table to keep, so the log tells of it. */
function leaveBehind(play: Play, { weapon: { leaves, smoke } }: ToldAttack): Refusal | undefined {
  if (leaves) play.remark(leaves.charAt(0).toLowerCase() + leaves.slice(1));
  if (!smoke || !play.battle.settings.fire) return undefined;
  const cloud = addCloud(play, smoke, null);
  if (cloud instanceof Refusal) return cloud;
  play.remark(`the field has it as ${cloud}`);
  return undefined;
}

/** Spends a use for each reroll, and returns what the log says of them. One whose roll is no longer due costs nothing. */
function spendRerolls(
  play: Play,
  attack: ToldAttack,
  attacker: Participant,
  rerolls: readonly Reroll[],
  used: readonly Roll[],
): string[] | Refusal {
  const { pilots = unpiloted(attacker.player.id) } = attack;
  const told: string[] = [];
  for (const [index, reroll] of rerolls.entries()) {
    const first = must(reroll.was[0], 'a first roll');
    const rolled = asShot(play.battle, attack, pilots, first);
    if (!rolled)
      return malformed("rerolls: only a roll to hit, or one target's critical roll, can be made again.");
    const isSecond = ({ purpose, subject = first.subject }: Roll): boolean =>
      purpose === first.purpose && subject === (first.subject ?? subject);
    if (!used.some(isSecond)) continue;
    // A target has one roll to hit, wherever that is said to stand.
    const earlier = rerolls
      .slice(0, index)
      .filter(({ at, was }) => was.some(isSecond) && (at === reroll.at || first.purpose === 'toHit'))
      .map((made) => ({ ...made, at: reroll.at }));
    const spent = spendReroll(play, rolled.shot, reroll, {
      before: play.battle,
      needs: rolled.needs,
      earlier,
    });
    if (spent instanceof Refusal) return spent;
    told.push(spent);
  }
  return told;
}

/**
 * Rolls the attack, marks all that it hits, and returns its log line. The caller has checked the phase and the sender's
 * right. Whatever else the attack costs or settles is emitted before this call or, if it depends on the dice, by
 * `onRolled`: when the attack is worked out again after an undo, those events are kept and all later ones are made anew.
 * For the same reason, what the log should say goes into `deed` and `details`, and not into remarks.
 */
export function strikeArea(
  play: Play,
  attacker: Participant,
  attack: ToldAttack,
  dice: SentDice & { rerolls?: readonly Reroll[] },
  onRolled?: (outcome: AreaOutcome) => void,
): Outcome {
  const { deed, weapon, number, targets, indirect } = attack;
  const isBlast = weapon.pattern === 'blast';
  if (!isBlast && targets.length === 0) return malformed(`targets: ${weapon.label} needs a target.`);
  const victims = victimsOf(play, targets);
  if (victims instanceof Refusal) return victims;
  const shot = must(areaShotOf(play.battle, attack), 'the targets');
  const rolled = resolveRolls(play, (totals) => resolveArea(shot, play.battle.settings.rules, totals), dice);
  if (rolled instanceof Refusal) return rolled;
  const { outcome, used } = rolled;
  const rerolled = spendRerolls(play, attack, attacker, dice.rerolls ?? [], used);
  if (rerolled instanceof Refusal) return rerolled;
  const details = [...(attack.details ?? []), ...rerolled];
  onRolled?.(outcome);
  play.actAs(attacker.player.id);
  play.read(`${SUBJECT.settings}.fire`, SUBJECT.weather);
  play.emit({
    type: 'areaEntered',
    by: { ...endOf(attacker), playerId: attacker.player.id },
    deed,
    ...(details.length > 0 && { details }),
    weapon,
    number,
    targets: [...targets],
    ...(indirect && { indirect }),
    rolls: used,
    ...(dice.takenBack?.length && { takenBack: [...dice.takenBack] }),
  });

  const toHit = toHitRolls(attack, used);
  const record = (index: number, needs = number) =>
    ({
      type: 'attackMade',
      attacker: endOf(attacker),
      kind: indirect ? 'indirect' : 'weapon',
      targetNumber: needs?.total ?? null,
      rolls: [toHit[index] ?? []].flat(),
      ...(isBlast && index > 0 && { sameAttack: true }),
    }) as const;
  const nobody = { playerId: null, unitId: null };
  if (targets.length === 0) {
    const hit = outcome.landing?.hit === true;
    play.emit({ ...record(0), target: { ...nobody, label: 'A point' }, hit, damage: 0, kill: false });
  }
  for (const [index, hit] of hitsAsFarAsRolled(rolled).entries()) {
    const caught = must(targets[index], 'a target');
    const { target } = caught;
    const struck = isPieceParty(target)
      ? findOrAddPiece(play, target)
      : must(victims[index] ?? undefined, 'a unit');
    if (struck instanceof Refusal) return struck;
    play.remark(describeCaught(attack, caught, struck.label, hit, toHit[index]));
    const isUnit = 'player' in struck;
    const kill = isUnit
      ? !engulfs(weapon) && strikeUnit(play, [attacker, struck], caught, hit, areaSubject(index), rolled)
      : strikePiece(play, attack, struck, hit);
    play.emit({
      ...record(index, caught.number),
      target: isUnit ? endOf(struck) : { ...nobody, label: struck.label },
      hit: outcome.landing?.hit ?? hit.hit,
      damage: hit.harm?.damage ?? hit.damage.total,
      kill,
      ...(isUnit && struck.side.id === attacker.side.id && { friendly: true }),
    });
  }
  return leaveBehind(play, attack) ?? describeArea({ ...attack, details }, outcome, used);
}

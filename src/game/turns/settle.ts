/** What follows by itself from a command, until the table has something to do. */

import type { Refusal } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { clockOf } from '../clock/time.ts';
import { SUBJECT } from '../engine/event.ts';
import { allPlayers, sideNames } from '../engine/lookup.ts';
import { isMoving } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import { rankByRolls, stillToRoll } from './initiative.ts';
import { attackersIn, dealStep, nextCombatSteps, recount, waitsToFly } from './steps.ts';
import { cutTurn, extendTurn, readyLances } from './turn.ts';

export function settle(play: Play): void {
  if (play.battle.over) return;
  settleConcerns(play);
  if (play.battle.phase === 'initiative') settleInitiative(play);
  countFlights(play);
  for (const turn of play.battle.turns) {
    const ready = readyLances(play.battle, turn.playerId);
    if (ready < turn.lances) cutTurn(play, turn, ready, 'cancelled');
  }
  while (play.battle.turns.length === 0) {
    changeSides(play);
    if (play.battle.deploying && play.battle.steps.length + recount(play.battle).length === 0) {
      endDeployment(play);
      play.remark('everything is placed, and round 1 begins');
      settle(play);
    } else if (isMoving(play.battle)) openMovementStep(play);
    else if (play.battle.phase === 'combat') openCombatStep(play);
    else return;
  }
}

function settleConcerns(play: Play): void {
  for (const concern of play.engine.concerns) concern.onSettle?.(play);
}

function countFlights(play: Play): void {
  if (!isMoving(play.battle) || play.battle.airMoves) return;
  for (const concern of play.engine.concerns) concern.onGroundMovement?.(play);
}

function settleInitiative(play: Play): void {
  // Whom the table waits for follows from the whole roster.
  play.read(SUBJECT.anyRoster);
  if (stillToRoll(play.battle).length > 0) return;
  const ranks = rankByRolls(play.battle);
  const ties = ranks.filter((rank) => rank.length > 1);
  if (ties.length > 0) {
    play.emit({ type: 'initiativeTied', ranks });
    for (const tie of ties) play.remark(`${list(sideNames(play.battle, tie))} tie and roll again`);
    return;
  }
  if (ranks.length > 0) play.remark(`the order is ${sideNames(play.battle, ranks.flat()).join(', then ')}`);
  beginMovement(play, ranks.flat());
}

/** Sides that `order` leaves out go last, should they get lances during the round. */
function withOtherSides({ battle }: Play, order: readonly string[]): string[] {
  return [...order, ...battle.sides.map(({ id }) => id).filter((sideId) => !order.includes(sideId))];
}

export function beginMovement(play: Play, order: readonly string[]): void {
  play.emit({ type: 'movementBegan', order: withOtherSides(play, order) });
}

export function beginDeployment(play: Play, order: readonly string[]): void {
  play.emit({ type: 'deploymentBegan', order: withOtherSides(play, order) });
  for (const concern of play.engine.concerns) concern.onDeploymentBegin?.(play);
}

export function endDeployment(play: Play): void {
  play.emit({ type: 'deploymentEnded', tookMs: clockOf(play).elapsedMs });
  beginRound(play);
}

export function beginEndPhase(play: Play): void {
  play.emit({ type: 'endPhaseBegan' });
  for (const concern of play.engine.concerns) concern.onEndPhase?.(play);
}

export function beginRound(play: Play): void {
  play.emit({ type: 'roundBegan' });
  for (const concern of play.engine.concerns) concern.onRoundBegin?.(play);
}

export function endRound(play: Play): Refusal | undefined {
  for (const concern of play.engine.concerns) {
    const refusal = concern.onRoundEnd?.(play);
    if (refusal) return refusal;
  }
  return undefined;
}

function changeSides(play: Play): void {
  const before = play.battle;
  for (const side of before.sides) {
    for (const { id, joiningId } of side.players) {
      if (joiningId) play.emit({ type: 'sideChanged', playerId: id, fromId: side.id, sideId: joiningId });
    }
  }
  if (play.battle === before) return;
  settleConcerns(play);
  countFlights(play);
}

function openMovementStep(play: Play): void {
  const step = play.battle.steps[0];
  if (!step) {
    const steps = recount(play.battle);
    if (steps.length > 0) play.emit({ type: 'recounted', steps });
    else play.emit({ type: allPlayers(play.battle).some(waitsToFly) ? 'airMovesBegan' : 'combatBegan' });
    return;
  }
  const { shares, nextUpId } = dealStep(play.battle, step);
  play.emit({ type: 'stepsOpened', steps: 1 }, { type: 'rotated', sideId: step.sideId, nextUpId });
  for (const { playerId, lances } of shares) extendTurn(play, playerId, lances);
}

function openCombatStep(play: Play): void {
  const steps = nextCombatSteps(play.battle);
  if (steps.length === 0) {
    beginEndPhase(play);
    return;
  }
  play.emit({ type: 'stepsOpened', steps: steps.length });
  for (const { playerId, lances } of attackersIn(play.battle, steps)) extendTurn(play, playerId, lances);
}

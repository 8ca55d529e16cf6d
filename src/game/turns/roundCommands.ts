import { z } from 'zod';
import { conflict, malformed } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { signed, sum } from '../../rules/working.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import {
  areDistinct,
  findPlayer,
  findSide,
  lancesOf,
  NO_SUCH_PLAYER,
  NO_SUCH_SIDE,
  sideNames,
} from '../engine/lookup.ts';
import { PHASE_NAMES, refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import { refuseIfPlayedOn, unseenAction } from '../engine/seen.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { contenders } from './initiative.ts';
import { deploys } from './queries.ts';
import {
  beginDeployment,
  beginEndPhase,
  beginMovement,
  beginRound,
  endDeployment,
  endRound,
} from './settle.ts';
import { closeTurn } from './turn.ts';

const { id, round } = valid;
const seen = valid.seq.optional();
const sideIds = z.array(id).max(LIMITS.sides);
const IS_PLAY = { resumes: true } as const;

/** Enters a side's dice with all that is added to them, and gives the sum in words. */
export function enterRoll(play: Play, side: Side, dice: number): string {
  const parts = play.engine.concerns.flatMap((concern) => concern.initiativeParts?.(play, side.id) ?? []);
  const bonus = side.initiativeBonus + sum(...parts).total;
  play.emit({ type: 'initiativeRolled', sideId: side.id, dice, bonus });
  return bonus === 0 ? String(dice) : `${dice} ${signed(bonus)} = ${dice + bonus}`;
}

export const roundCommands = {
  /** `order` is that of the deployment, if the battle opens with one. */
  startGame: command('editor', { order: sideIds.optional() }, (play, { order = [] }) => {
    if (play.battle.phase !== 'setup' || play.battle.deploying)
      return conflict('alreadyStarted', 'The game has started already.');
    if (!play.battle.sides.some((side) => lancesOf(side) > 0)) {
      return conflict('noLances', 'Nobody has any lances yet. Add a player with lances first.');
    }
    if (!order.every((sideId) => findSide(play.battle, sideId))) return NO_SUCH_SIDE;
    if (!areDistinct(order)) return conflict('badOrder', 'The order must not name a side twice.');
    if (deploys(play.battle.settings, play.battle.plan)) {
      beginDeployment(play, order);
      return `Deployment began: ${sideNames(play.battle, play.battle.order).join(', then ')}`;
    }
    beginRound(play);
    return 'The battle began';
  }),

  endDeployment: command(
    'editor',
    { seen },
    (play, { seen }) => {
      if (!play.battle.deploying) return conflict('wrongMoment', 'No deployment is under way.');
      const late = refuseIfPlayedOn(play, seen, 'the deployment was not ended');
      if (late) return late;
      for (const turn of play.battle.turns) closeTurn(play, turn, 'cancelled');
      endDeployment(play);
      return 'Deployment was ended early, and round 1 began';
    },
    IS_PLAY,
  ),

  setInitiative: command(
    'side',
    { round, rolls: z.record(id, valid.twoDice), attempt: valid.seq.optional(), seen },
    (play, { round, rolls, attempt, seen }) => {
      const { battle } = play;
      if (Object.keys(rolls).length === 0) return malformed('rolls: give the roll of at least one side');
      const stale =
        refuseUnlessAt(battle, round, 'initiative') ??
        refuseIfPlayedOn(play, seen, 'the roll was not entered');
      if (stale) return stale;
      if (attempt !== undefined && attempt !== battle.initiative.attempt) {
        return conflict('staleAttempt', 'That was for another roll. Use Undo to correct an earlier one.');
      }
      const clauses: string[] = [];
      for (const [sideId, entry] of Object.entries(rolls)) {
        const side = findSide(battle, sideId);
        if (!side) return NO_SUCH_SIDE;
        const denied = play.refuseFor({ sideId });
        if (denied) return denied;
        const rival = unseenAction(
          play,
          seen,
          (event) => event.type === 'initiativeRolled' && event.sideId === sideId,
        );
        if (rival)
          return conflict(
            'alreadyRolled',
            `${rival.by.name} has entered ${side.name}'s roll meanwhile, and that one stands.`,
          );
        if (!contenders(battle).includes(sideId)) {
          const reason =
            lancesOf(side) > 0 ? 'only the tied sides roll again' : 'it has nothing on the table';
          return conflict('notRolling', `${side.name} does not roll: ${reason}.`);
        }
        const total = enterRoll(play, side, play.twoDice(entry));
        clauses.push(`${side.name} rolled ${total}${entry === 'roll' ? ' (app dice)' : ''}`);
      }
      return list(clauses);
    },
    IS_PLAY,
  ),

  pickOrder: command(
    'editor',
    { round, order: sideIds },
    (play, { round, order }) => {
      const { battle } = play;
      const stale = refuseUnlessAt(battle, round, 'initiative');
      if (stale) return stale;
      if (!order.every((sideId) => findSide(battle, sideId))) return NO_SUCH_SIDE;
      const missing = battle.sides.some((side) => lancesOf(side) > 0 && !order.includes(side.id));
      if (missing || new Set(order).size < order.length) {
        return conflict('badOrder', 'The order must name every side that has lances, once each.');
      }
      beginMovement(play, order);
      return `The order was picked: ${sideNames(battle, order).join(', then ')}`;
    },
    IS_PLAY,
  ),

  endPhase: command(
    'editor',
    { round, phase: z.enum(['movement', 'combat']), seen },
    (play, { round, phase, seen }) => {
      const stale =
        refuseUnlessAt(play.battle, round, phase) ??
        refuseIfPlayedOn(play, seen, `${PHASE_NAMES[phase]} was not ended`);
      if (stale) return stale;
      for (const turn of play.battle.turns) closeTurn(play, turn, 'cancelled');
      if (phase === 'movement') play.emit({ type: 'combatBegan' });
      else beginEndPhase(play);
      return `${PHASE_NAMES[phase]} was ended early`;
    },
    IS_PLAY,
  ),

  /** A player has done their part of the End Phase. */
  markReady: command(
    'side',
    { round, playerId: id },
    (play, { round, playerId }) => {
      const stale = refuseUnlessAt(play.battle, round, 'end');
      if (stale) return stale;
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const denied = play.refuseFor({ sideId: place.side.id });
      if (denied) return denied;
      const { name } = place.player;
      if (play.battle.doneIds.includes(playerId))
        return conflict('alreadyReady', `${name} is ready already.`);
      play.actAs(playerId);
      play.emit({ type: 'playerReady', playerId });
      return `${name} is ready for the next round`;
    },
    IS_PLAY,
  ),

  nextRound: command(
    'player',
    { round },
    (play, { round }) => {
      const refusal = refuseUnlessAt(play.battle, round, 'end') ?? endRound(play);
      if (refusal) return refusal;
      beginRound(play);
      return `Round ${round + 1} began`;
    },
    IS_PLAY,
  ),
};

import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import type { Battle } from '../battle.ts';
import { addTurn, NO_TURNS } from '../clock/time.ts';
import { event, type Footprint, leaveAlone, SUBJECT } from '../engine/event.ts';
import { allPlayers, must, placeOf, sideOf } from '../engine/lookup.ts';
import { isMoving, type RoundPhase } from '../engine/phases.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import type { Turn } from './state.ts';
import { dueOf, releaseFlights } from './steps.ts';

const { id, newId } = stored;
const milliseconds = z.number().min(0);
const sideIds = z.array(newId).max(STORED_LIMITS.sides);
const lances = whole(1, STORED_LIMITS.lancesPerPlayer);
const reminders = whole(0, STORED_LIMITS.reminders);
const step = z.object({ sideId: id, quota: whole(1, STORED_LIMITS.players * STORED_LIMITS.lancesPerPlayer) });

const newPhase = (): Footprint => ({ changes: [SUBJECT.phase] });
const newStep = (): Footprint => ({
  reads: [SUBJECT.phase, SUBJECT.anyTurn, SUBJECT.anyRoster, SUBJECT.settings],
  joins: [SUBJECT.anyTurn],
});

function turnAction({ turnId, playerId }: { turnId: string; playerId: string }): Footprint {
  return { changes: [turnId, playerId], reads: [SUBJECT.phase], joins: [SUBJECT.anyTurn] };
}

function turnIn(battle: Battle, turnId: string): Turn {
  return must(
    battle.turns.find((turn) => turn.id === turnId),
    'a turn',
  );
}

function enter(battle: Battle, phase: RoundPhase): void {
  battle.phase = phase;
  battle.steps = [];
  battle.steplessIds = [];
  battle.doneIds = [];
  delete battle.airMoves;
  for (const player of allPlayers(battle)) {
    player.late = 0;
    delete player.flying;
    delete player.mixed;
  }
}

export const turnEvents = {
  deploymentBegan: event(
    { order: sideIds },
    {
      apply(battle, { order }) {
        battle.deploying = true;
        battle.order = order;
        for (const player of allPlayers(battle)) player.unmoved = player.lances;
      },
      footprint: newPhase,
    },
  ),

  deploymentEnded: event(
    { tookMs: milliseconds },
    {
      apply(battle, { tookMs }) {
        battle.deploying = false;
        battle.deploymentMs = tookMs;
      },
      footprint: newPhase,
    },
  ),

  roundBegan: event(
    {},
    {
      apply(battle) {
        enter(battle, 'initiative');
        battle.round++;

        battle.initiative = { attempt: 1, ranks: [], rolls: {} };
        for (const side of battle.sides) side.nextUpId = null;
        for (const player of allPlayers(battle)) {
          player.unmoved = player.lances;
          if (battle.round === 1) player.fielded = player.lances;
        }
      },
      footprint: newPhase,
    },
  ),

  initiativeRolled: event(
    { sideId: newId, dice: whole(2, 12), bonus: whole(-99, 99) },
    {
      apply(battle, { sideId, dice, bonus }) {
        battle.initiative.rolls[sideId] = { dice, bonus };
      },
      footprint: ({ sideId }) => ({
        changes: [`${sideId}.roll`],
        reads: [SUBJECT.phase, sideId],
      }),
    },
  ),

  initiativeTied: event(
    { ranks: z.array(sideIds).max(STORED_LIMITS.sides) },
    {
      apply(battle, { ranks }) {
        battle.initiative = { attempt: battle.initiative.attempt + 1, ranks, rolls: {} };
      },
      // A fresh attempt closes the earlier one, as a new phase would.
      footprint: newPhase,
    },
  ),

  /** Back from a Movement Phase in which nothing has moved, for one side to roll again. */
  initiativeReopened: event(
    { sideId: newId },
    {
      apply(battle, { sideId }) {
        enter(battle, 'initiative');
        delete battle.initiative.rolls[sideId];
        for (const side of battle.sides) side.nextUpId = null;
      },
      footprint: newPhase,
    },
  ),

  movementBegan: event(
    { order: sideIds },
    {
      apply(battle, { order }) {
        enter(battle, 'movement');
        battle.order = order;
      },
      footprint: newPhase,
    },
  ),

  combatBegan: event(
    {},
    {
      apply(battle) {
        enter(battle, 'combat');
        battle.steps = battle.order.map((sideId) => ({ sideId, quota: 0 }));
      },
      footprint: newPhase,
    },
  ),

  endPhaseBegan: event({}, { apply: (battle) => enter(battle, 'end'), footprint: newPhase }),

  gameEnded: event(
    {},
    {
      apply(battle) {
        battle.over = true;
      },
      footprint: newPhase,
    },
  ),

  recounted: event(
    { steps: z.array(step).max(STORED_LIMITS.sides) },
    {
      apply(battle, { steps }) {
        battle.steps = steps;
        battle.steplessIds = battle.sides
          .filter((side) => dueOf(side) > 0 && !steps.some(({ sideId }) => sideId === side.id))
          .map((side) => side.id);
        for (const player of allPlayers(battle)) player.late = 0;
      },
      footprint: newStep,
    },
  ),

  /** A late lance that turns out to fly waits for that reason instead. */
  flightsCounted: event(
    {
      playerId: id,
      flying: whole(0, STORED_LIMITS.lancesPerPlayer),
      mixed: whole(0, STORED_LIMITS.lancesPerPlayer),
    },
    {
      apply(battle, { playerId, flying, mixed }) {
        const { player } = placeOf(battle, playerId);
        const gained = Math.max(0, flying - (player.flying ?? 0));
        Object.assign(player, { flying, mixed, late: Math.max(0, player.late - gained) });
      },
      footprint: ({ playerId }) => ({
        changes: [playerId],
        reads: [SUBJECT.phase],
        joins: [SUBJECT.anyRoster],
      }),
    },
  ),

  airMovesBegan: event(
    {},
    {
      apply(battle) {
        battle.airMoves = true;
        for (const side of battle.sides) side.nextUpId = null;
        allPlayers(battle).forEach(releaseFlights);
      },
      footprint: newPhase,
    },
  ),

  stepsOpened: event(
    { steps: whole(1, STORED_LIMITS.sides) },
    {
      apply(battle, { steps }) {
        battle.steps = battle.steps.slice(steps);
      },
      footprint: newStep,
    },
  ),

  rotated: event(
    { sideId: id, nextUpId: id.nullable() },
    {
      apply(battle, { sideId, nextUpId }) {
        sideOf(battle, sideId).nextUpId = nextUpId;
      },
      footprint: ({ sideId }) => ({
        changes: [`${sideId}.rotation`],
        reads: [SUBJECT.anyRoster, SUBJECT.anyTurn],
      }),
    },
  ),

  turnOpened: event(
    { turnId: newId, playerId: id, lances },
    {
      apply(battle, { turnId, playerId, lances }) {
        battle.turns.push({ id: turnId, playerId, lances });
      },
      footprint: (opened) => ({ ...turnAction(opened), joins: [SUBJECT.anyTurn, SUBJECT.openedTurn] }),
    },
  ),

  turnResized: event(
    { turnId: id, playerId: id, lances },
    {
      apply(battle, { turnId, lances }) {
        turnIn(battle, turnId).lances = lances;
      },
      footprint: turnAction,
    },
  ),

  /** Whether a turn is started is a matter for the clocks. */
  turnStarted: event({ turnId: id, playerId: id, reminders }, { apply: leaveAlone, footprint: turnAction }),

  turnClosed: event(
    {
      turnId: id,
      playerId: newId,
      finished: z.boolean(),
      timing: z
        .object({ calledAtMs: milliseconds, waitedMs: milliseconds, playedMs: milliseconds, reminders })
        .nullable(),
      /** When the waiting took place, if an undo has parted it from `calledAtMs`. */
      waits: z
        .array(z.object({ fromMs: milliseconds, toMs: milliseconds }))
        .max(16)
        .optional(),
    },
    {
      apply(battle, { turnId, playerId, finished, timing }) {
        const { side, player } = placeOf(battle, playerId);
        const turn = turnIn(battle, turnId);
        battle.turns = battle.turns.filter((other) => other.id !== turnId);
        if (finished && isMoving(battle)) player.unmoved -= turn.lances;
        if (finished && battle.phase === 'combat') battle.doneIds.push(playerId);
        if (timing) {
          battle.times[playerId] ??= { name: player.name, sideId: side.id, ...NO_TURNS };
          const times = battle.times[playerId];
          times.sideId = side.id;
          addTurn(times, timing);
        }
      },
      // Whether the step goes on without this turn depends on which others were opened.
      footprint: (closed) => ({ ...turnAction(closed), reads: [SUBJECT.phase, SUBJECT.openedTurn] }),
    },
  ),

  playerReady: event(
    { playerId: id },
    {
      apply(battle, { playerId }) {
        battle.doneIds.push(playerId);
      },
      footprint: ({ playerId }) => ({ changes: [playerId], reads: [SUBJECT.phase] }),
    },
  ),
};

import { z } from 'zod';
import type { Battle, RoundPhase, Turn } from '../battle.ts';
import { addTurn, NO_TURNS } from '../clock/totals.ts';
import { event, type Footprint, leaveAlone, SUBJECT } from '../event.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { allPlayers, must, placeOf, sideOf } from '../lookup.ts';
import { clearRound } from '../units/events.ts';

const { id, newId, milliseconds } = fields;
const sideIds = z.array(newId).max(LIMITS.sides);
const lances = fields.whole(1, LIMITS.lancesPerPlayer);
const reminders = fields.whole(0, LIMITS.reminders);
const step = z.object({ sideId: id, quota: fields.whole(1, LIMITS.players * LIMITS.lancesPerPlayer) });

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
  battle.doneIds = [];
  for (const player of allPlayers(battle)) player.late = 0;
}

export const turnEvents = {
  roundBegan: event(
    {},
    {
      apply(battle) {
        enter(battle, 'initiative');
        battle.round++;
        Object.assign(battle.field, { crews: {}, inFire: {} });
        clearRound(battle);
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
    { sideId: newId, dice: fields.whole(2, 12), bonus: fields.initiativeBonus },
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
    { ranks: z.array(sideIds).max(LIMITS.sides) },
    {
      apply(battle, { ranks }) {
        battle.initiative = { attempt: battle.initiative.attempt + 1, ranks, rolls: {} };
      },
      // A fresh attempt closes the earlier one, as a new phase would.
      footprint: newPhase,
    },
  ),

  movementBegan: event(
    { order: sideIds },
    {
      apply(battle, { order }) {
        enter(battle, 'movement');
        battle.order = order;
        // They last through Initiative, for a player who was told just as the round ended.
        battle.notices = {};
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
    { steps: z.array(step).max(LIMITS.sides) },
    {
      apply(battle, { steps }) {
        battle.steps = steps;
        for (const player of allPlayers(battle)) player.late = 0;
      },
      footprint: newStep,
    },
  ),

  stepsOpened: event(
    { steps: fields.whole(1, LIMITS.sides) },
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
    },
    {
      apply(battle, { turnId, playerId, finished, timing }) {
        const { side, player } = placeOf(battle, playerId);
        const turn = turnIn(battle, turnId);
        battle.turns = battle.turns.filter((other) => other.id !== turnId);
        if (finished && battle.phase === 'movement') player.unmoved -= turn.lances;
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

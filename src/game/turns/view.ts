import type { Battle } from '../battle.ts';
import type { TurnCall } from '../clock/time.ts';
import { readClock, timeTurn } from '../clock/time.ts';
import type { Viewing } from '../engine/concern.ts';
import { allPlayers, must } from '../engine/lookup.ts';
import type { Phase } from '../engine/phases.ts';
import { phaseOf } from '../engine/phases.ts';
import { eachOf, shown } from '../engine/shown.ts';
import type { Game } from '../game.ts';
import { contenders, stillToRoll } from './initiative.ts';
import type { Step, TurnsState } from './state.ts';

export interface TurnView extends Omit<TurnCall, 'earlierWaits'> {
  playerId: string;
  lances: number;
  started: boolean;
}

export interface InitiativeView {
  attempt: number;
  /** The sides that roll in this attempt. */
  rolling: string[];
  waitingFor: string[];
  /** The bare dice so far, by side. */
  rolls: Record<string, number>;
  /** What was added to each, which a later change of the side's bonus leaves alone. */
  bonuses: Record<string, number>;
}

export interface TurnsView
  extends Pick<TurnsState, 'round' | 'order' | 'steps' | 'steplessIds' | 'airMoves' | 'doneIds'> {
  phase: Phase;
  /** Only while the lances are being placed, in `setup`. */
  deploying?: true;
  initiative: InitiativeView | null;
  turns: TurnView[];
}

const shownSteps = eachOf(shown<Step>({ sideId: true, quota: true }));

function turnViews(game: Game, now: number): TurnView[] {
  const { turns, reminderMinutes } = game.battle;
  const { elapsedMs } = readClock(game.clock, reminderMinutes, now);
  return turns.map(({ id: turnId, playerId, lances }) => {
    const call = must(game.calls[turnId], 'a turn');
    const { reminders } = timeTurn(call, reminderMinutes, elapsedMs);
    const { id, calledAtMs, startedAtMs } = call;
    return { id, calledAtMs, startedAtMs, playerId, lances, started: startedAtMs !== null, reminders };
  });
}

function initiativeView({ battle }: Game): InitiativeView {
  const rolls = Object.entries(battle.initiative.rolls);
  return {
    attempt: battle.initiative.attempt,
    rolling: contenders(battle),
    waitingFor: stillToRoll(battle),
    rolls: Object.fromEntries(rolls.map(([sideId, { dice }]) => [sideId, dice])),
    bonuses: Object.fromEntries(rolls.map(([sideId, { bonus }]) => [sideId, bonus])),
  };
}

export function turnsView({ game, battle, now }: Viewing): TurnsView {
  const phase = phaseOf(battle);
  return {
    round: battle.round,
    phase,
    ...(battle.deploying && !battle.over && { deploying: true }),
    order: battle.order,
    initiative: phase === 'initiative' ? initiativeView(game) : null,
    steps: shownSteps(battle.steps),
    steplessIds: battle.steplessIds,
    ...(battle.airMoves && { airMoves: true }),
    turns: battle.over ? [] : turnViews(game, now),
    doneIds: battle.doneIds,
  };
}

/** The players who have yet to say that they are ready for the next round. */
export function unreadyIds(battle: Battle): string[] {
  return allPlayers(battle)
    .filter(({ id, lances }) => lances > 0 && !battle.doneIds.includes(id))
    .map(({ id }) => id);
}

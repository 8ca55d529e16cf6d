/** The one projection of a game for other eyes. It copies fields by name, so a new field is private until it is listed. */

import type { Action } from './action.ts';
import { type Audience, hasReserves, sentenceFor } from './audience.ts';
import {
  type Battle,
  type Identity,
  type Notice,
  type Phase,
  type Player,
  phaseOf,
  type Side,
  type Step,
} from './battle.ts';
import { type Pace, paceOf } from './clock/pace.ts';
import { type TimeReport, timeReport } from './clock/report.ts';
import { type Call, type Clock, readClock, timeTurn } from './clock/time.ts';
import { timesSoFar } from './clock/timekeeping.ts';
import type { FieldState } from './field/field.ts';
import { isFireOwed } from './field/fires.ts';
import type { Game } from './game.ts';
import { allPlayers, must } from './lookup.ts';
import type { Access } from './rights.ts';
import type { Settings } from './settings/settings.ts';
import { contenders, stillToRoll } from './turns/initiative.ts';
import { piecesOf } from './units/pieces.ts';
import { type Lance, onTable, type Unit } from './units/unit.ts';
import { unitsView } from './units/view.ts';

export interface PlayerView {
  id: string;
  name: string;
  lances: number;
  unmoved: number;
  late: number;
  fielded: number;
  joiningId: string | null;
  /** How many of `lances` are a typed count, and not cards. */
  onPaper: number;
  force: Lance[];
}

export interface SideView extends Identity {
  id: string;
  secret?: Identity;
  initiativeBonus: number;
  players: PlayerView[];
  nextUpId: string | null;
}

export interface TurnView extends Call {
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

export interface RevisionView {
  seq: number;
  text: string;
  byId: string;
}

export interface View {
  seq: number;
  round: number;
  phase: Phase;
  settings: Settings;
  reminderMinutes: number[];
  access: Access;
  clock: Clock;
  phaseCalledAtMs: number;
  pace: Pace;
  sides: SideView[];
  order: string[];
  initiative: InitiativeView | null;
  steps: Step[];
  turns: TurnView[];
  /** The players who have finished this Combat or End Phase. */
  doneIds: string[];
  end: { waitingFor: string[]; fireOwed: boolean } | null;
  units: Readonly<Record<string, Unit>>;
  notices: Readonly<Record<string, Notice>>;
  field: FieldState;
  undo: RevisionView | null;
  redo: RevisionView | null;
  /** Once the game is over. */
  report: TimeReport | null;
}

/** Whatever changes the count of a player's cards changes the player, so each is projected once. */
const playerViews = new WeakMap<Player, PlayerView>();

function playerView(battle: Battle, player: Player, toInsiders: boolean): PlayerView {
  let view = playerViews.get(player);
  if (!view) {
    const { id, name, lances, unmoved, late, fielded, joiningId } = player;
    const onPaper = lances - piecesOf(battle, player).length;
    view = { id, name, lances, unmoved, late, fielded, joiningId, onPaper, force: onTable(player.force) };
    playerViews.set(player, view);
  }
  return toInsiders && hasReserves(player) ? { ...view, force: player.force } : view;
}

function sideView(battle: Battle, side: Side, audience: Audience): SideView {
  return {
    id: side.id,
    name: side.name,
    color: side.color,
    ...(side.secret && audience.includes(side.id) && { secret: side.secret }),
    initiativeBonus: side.initiativeBonus,
    nextUpId: side.nextUpId,
    players: side.players.map((player) => playerView(battle, player, audience.includes(side.id))),
  };
}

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

export function viewOf(game: Game, audience: Audience, now: number): View {
  const { battle } = game;
  const phase = phaseOf(battle);
  const revision = (action: Action | undefined): RevisionView | null =>
    action ? { seq: action.seq, text: sentenceFor(audience, battle, action), byId: action.by.id } : null;
  const unready = (): string[] =>
    allPlayers(battle)
      .filter(({ id, lances }) => lances > 0 && !battle.doneIds.includes(id))
      .map(({ id }) => id);
  return {
    seq: game.seq,
    round: battle.round,
    phase,
    settings: battle.settings,
    reminderMinutes: battle.reminderMinutes,
    access: game.access,
    clock: game.clock,
    phaseCalledAtMs: game.phaseCalledAtMs,
    pace: paceOf(timesSoFar(game, game.clock.elapsedMs), battle.round, game.clock.elapsedMs),
    sides: battle.sides.map((side) => sideView(battle, side, audience)),
    order: battle.order,
    initiative: phase === 'initiative' ? initiativeView(game) : null,
    steps: battle.steps,
    turns: battle.over ? [] : turnViews(game, now),
    doneIds: battle.doneIds,
    end: phase === 'end' ? { waitingFor: unready(), fireOwed: isFireOwed(battle) } : null,
    units: unitsView(battle, audience),
    notices: battle.notices,
    field: battle.field,
    undo: revision(game.standing?.action),
    redo: revision(game.redo?.actions[0]),
    report: battle.over ? timeReport(game, now) : null,
  };
}

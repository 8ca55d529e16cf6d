/** A builder whose calls read like play: `battle({ red: [3, 2], blue: [4, 3, 1] }).initiative(4, 9).finish('Ana')`. */

import { Refusal } from '../../common/refusal.ts';
import { decide, parseCommand } from '../decide.ts';
import type { Action } from '../engine/action.ts';
import { HOST, WATCHER, whoIs } from '../engine/rights.ts';
import { advance, NO_GAME } from '../game.ts';
import { logEntries } from '../log.ts';
import { audienceOf } from '../roster/secrets.ts';
import { createGame, setupSchema } from '../setup.ts';
import { viewOf } from '../view.ts';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lu'];

/** Sides by lower-case name, each with its players' lance counts. Players are named Ana, Bo, Cy and so on. */
export function setupOf(counts: Record<string, number[]>, { secrets = {}, ...rest } = {}) {
  let named = 0;
  const sides = Object.entries(counts).map(([side, lances]) => ({
    name: side[0].toUpperCase() + side.slice(1),
    color: '#336699',
    ...(secrets[side] && { secret: { name: secrets[side], color: '#abcdef' } }),
    players: lances.map((count) => ({ name: NAMES[named++] ?? `Player ${named}`, lances: count })),
  }));
  return { name: 'Test battle', sides, ...rest };
}

/** `{ toHit: 9, critical: [4, 7] }` as a command's rolls. */
export function rollsOf(totals) {
  return Object.entries(totals).flatMap(([purpose, each]) =>
    [each].flat().map((total) => ({ purpose, total })),
  );
}

export class TestBattle {
  game = NO_GAME;
  actions: Action[] = [];
  now = 1_700_000_000_000;
  hiddenIds = 0;
  /** Forced die faces, used in order. */
  dice: number[] = [];
  rollDie = () => {
    const face = this.dice.shift();
    if (face === undefined) throw new Error('The test gave too few dice.');
    return face;
  };

  constructor(setup) {
    this.record(createGame(setupSchema.parse(setup), this.now, this.rollDie));
  }

  /** A copy to try something on. */
  fork(): TestBattle {
    return Object.assign(Object.create(TestBattle.prototype), this, { actions: [...this.actions] });
  }

  record(action: Action) {
    this.game = advance(this.game, action);
    this.actions.push(action);
  }

  /** `as` is a player's name, 'host' or 'watcher'. */
  actor(as: string) {
    if (as === 'host') return HOST;
    return as === 'watcher' ? WATCHER : { host: false, playerIds: [this.player(as).id] };
  }

  /** The action, or the refusal. */
  attempt(input, as = 'host') {
    const command = parseCommand(input);
    if (command instanceof Refusal) return command;
    const outcome = decide(this.game, command, {
      actor: this.actor(as),
      now: this.now,
      rollDie: this.rollDie,
      randomDigits: () => String(++this.hiddenIds),
    });
    if (outcome instanceof Refusal) return outcome;
    this.game = outcome.game;
    this.actions.push(outcome.action);
    return outcome.action;
  }

  do(input, as = 'host') {
    const outcome = this.attempt(input, as);
    if (outcome instanceof Refusal) throw new Error(`${input.type} was refused: ${outcome.message}`);
    return this;
  }

  /** The code that a command is refused with. */
  refusal(input, as = 'host') {
    const outcome = this.attempt(input, as);
    return outcome instanceof Refusal ? outcome.code : 'accepted';
  }

  audience(as: string) {
    return audienceOf(whoIs(this.actor(as), this.game.battle, this.game.access), this.game.battle, false);
  }

  viewAs(as: string) {
    return viewOf(this.game, this.audience(as), this.now);
  }

  get view() {
    return this.viewAs('host');
  }

  log(as = 'host') {
    return logEntries(this.game, this.actions, this.audience(as));
  }

  get lastLine() {
    return this.actions.at(-1).text;
  }

  side(name: string) {
    return this.game.battle.sides.find((side) => side.name === name);
  }

  get players() {
    return this.game.battle.sides.flatMap((side) => side.players);
  }

  player(name: string) {
    return this.players.find((player) => player.name === name);
  }

  turn(name: string) {
    return this.view.turns.find((turn) => turn.playerId === this.player(name).id);
  }

  /** Sends a command about a player: `edit('setLances', 'Ana', { lances: 2 })`. */
  edit(type: string, name: string, fields = {}, as = 'host') {
    return this.do({ type, playerId: this.player(name).id, ...fields }, as);
  }

  give(from: string, to: string, lances: number, fields = {}) {
    return this.do({
      type: 'giveLances',
      fromId: this.player(from).id,
      toId: this.player(to).id,
      lances,
      ...fields,
    });
  }

  bring(name: string, ...lances) {
    return this.do({ type: 'addForce', playerId: this.player(name).id, lances });
  }

  /** By the name on its card. */
  unit(name: string) {
    return Object.values(this.game.battle.units).find(({ card }) => card.name === name);
  }

  lance(name: string) {
    return this.players.flatMap(({ force }) => force).find((lance) => lance.name === name);
  }

  /** The `attack` command. A party is a unit's name or a party in full, and `rolls` are such as `{ toHit: 9 }`. */
  shot(attacker, target, rolls = {}, attack = {}) {
    const party = (given) => (typeof given === 'string' ? { unitId: this.unit(given).id } : given);
    return {
      type: 'attack',
      round: this.view.round,
      attacker: party(attacker),
      target: party(target),
      attack,
      rolls: rollsOf(rolls),
    };
  }

  attack(attacker, target, rolls = {}, attack = {}) {
    return this.do(this.shot(attacker, target, rolls, attack));
  }

  /** Starts the round if need be, with the sides in the order of their creation, and plays on to Combat. */
  toCombat() {
    if (this.view.phase === 'end') this.nextRound();
    if (this.view.phase !== 'movement') this.initiative(4, 9);
    if (this.view.phase === 'movement') this.playPhase();
    return this;
  }

  /** The number of the newest action whose log line has these words. */
  seqOf(words: string) {
    return this.actions.findLast(({ text, undoable }) => undoable && text.includes(words)).seq;
  }

  /** Plays on to the End Phase. */
  toEnd() {
    while (this.view.turns.length > 0) this.playPhase();
    return this;
  }

  /** The turns that are up, as "Ed + Cy", or "Cy×2" for more than one lance. */
  get up() {
    return this.describe(this.view.turns);
  }

  describe(shares) {
    const nameOf = (playerId) => this.players.find(({ id }) => id === playerId).name;
    return shares
      .map(({ playerId, lances }) => nameOf(playerId) + (lances > 1 ? `×${lances}` : ''))
      .join(' + ');
  }

  wait(seconds: number) {
    this.now += seconds * 1000;
    return this;
  }

  /** Starts the game if need be, and enters a roll for each side that the table is waiting for. */
  initiative(...totals: number[]) {
    if (this.view.phase === 'setup') this.do({ type: 'startGame' });
    const rolls = Object.fromEntries(
      totals.map((total, index) => [this.view.initiative.waitingFor[index], total]),
    );
    return this.do({ type: 'setInitiative', round: this.view.round, rolls });
  }

  start(name: string) {
    return this.do({ type: 'startTurn', turnId: this.turn(name).id }, name);
  }

  finish(...names: string[]) {
    for (const name of names) this.do({ type: 'finishTurn', turnId: this.turn(name).id }, name);
    return this;
  }

  /** Plays the phase out, and returns its steps as "Ana | Cy | Ed + Cy". */
  playPhase() {
    const { phase } = this.view;
    const steps: string[] = [];
    while (this.view.phase === phase && this.view.turns.length > 0) {
      steps.push(this.up);
      for (const { id } of this.view.turns) this.do({ type: 'finishTurn', turnId: id });
    }
    return steps.join(' | ');
  }

  nextRound() {
    return this.do({ type: 'nextRound', round: this.view.round });
  }

  undo() {
    return this.do({ type: 'undo', seq: this.view.undo.seq });
  }

  redo() {
    return this.do({ type: 'redo', seq: this.view.redo.seq });
  }
}

export function battle(counts: Record<string, number[]>, options = {}) {
  return new TestBattle(setupOf(counts, options));
}

/** The rulebook's example: Red (Ana 3, Bo 2) has lost Initiative to Blue (Cy 4, Di 3, Ed 1). */
export function fiveAgainstEight(options = {}) {
  return battle({ red: [3, 2], blue: [4, 3, 1] }, options).initiative(4, 9);
}

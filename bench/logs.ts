/** Games of any size, made without a server. */
import { Refusal } from '../src/common/refusal.ts';
import type { Command } from '../src/game/concerns.ts';
import { decide } from '../src/game/decide.ts';
import type { Action } from '../src/game/engine/action.ts';
import { allPlayers, must } from '../src/game/engine/lookup.ts';
import { HOST } from '../src/game/engine/rights.ts';
import { advance, type Game, NO_GAME } from '../src/game/game.ts';
import { createGame } from '../src/game/setup.ts';
import { toGameFile } from '../src/game/storage/gameFile.ts';
import { type View, viewOf } from '../src/game/view.ts';
import type { Card } from '../src/rules/card/card.ts';
import { cardOf, Script, SETUP } from './battle.ts';

const UNITS_A_LANCE = 10;

export class Log {
  readonly actions: Action[];
  game: Game;
  readonly #script = new Script();

  constructor() {
    this.actions = [createGame(SETUP, 0, () => this.#script.rollDie())];
    this.game = this.actions.reduce(advance, NO_GAME);
  }

  get view(): View {
    return viewOf(this.game, [], 0);
  }

  get file(): Buffer {
    return Buffer.from(JSON.stringify(toGameFile(this.actions)));
  }

  /** What a command would come to. The log stays as it is. */
  try(command: Command, game = this.game): { action: Action; game: Game } {
    const decision = decide(game, command, { actor: HOST, now: 0, rollDie: () => this.#script.rollDie() });
    if (decision instanceof Refusal) throw new Error(`${command.type}: ${decision.message}`);
    return decision;
  }

  do(command: Command): this {
    const { action, game } = this.try(command);
    this.actions.push(action);
    this.game = game;
    return this;
  }

  /** Deals out so many cards, a lance at a time. */
  withUnits(count: number, differences: Partial<Card> = {}): this {
    const players = allPlayers(this.view);
    for (let lance = 0; lance * UNITS_A_LANCE < count; lance++) {
      const units = Array.from({ length: UNITS_A_LANCE }, (_, index) => ({
        card: { ...cardOf(lance * UNITS_A_LANCE + index), ...differences },
      }));
      const playerId = must(players[(lance * 7) % players.length], 'a player').id;
      this.do({ type: 'addForce', playerId, lances: [{ name: `Lance ${lance + 1}`, units }] });
    }
    return this;
  }

  /** Plays the benchmark's usual mix until the log is this long, or until the view is as wanted. */
  playUntil(goal: number | ((view: View) => boolean)): this {
    if (this.view.phase === 'setup') this.do({ type: 'startGame' });
    for (let view = this.view; typeof goal === 'number' ? view.seq < goal : !goal(view); view = this.view)
      this.do(this.#script.next(view).command);
    return this;
  }

  /** Adds actions that only a written file could hold. `game` does not follow. */
  forge(count: number, fields: (seq: number) => Partial<Action>): this {
    const last = must(this.actions.at(-1), 'an action');
    for (let seq = last.seq + 1; seq <= last.seq + count; seq++)
      this.actions.push({ ...last, seq, text: 'Forged', events: [], undoable: true, ...fields(seq) });
    return this;
  }
}

/** A game about to work out its fires: every unit is a vehicle, and stands in one of them. */
export function ablaze(units: number, fires: number): Log {
  const log = new Log().do({ type: 'setSettings', fire: true }).withUnits(units, { type: 'CV', move: '8"t' });
  log.playUntil(({ phase }) => phase === 'combat');
  for (let fire = 0; fire < fires; fire++)
    log.do({ type: 'ignite', piece: { terrain: 'lightWoods' }, deliberate: true, dice: 12 });
  const { round, units: cards, field } = log.view;
  const pieceIds = Object.keys(field.pieces);
  const moves = Object.keys(cards).map((unitId, index) => ({
    unitId,
    move: { mode: 'ground', inFire: { path: 'crossed', pieceId: pieceIds[index % fires] } } as const,
  }));
  for (let from = 0; from < moves.length; from += UNITS_A_LANCE)
    log.do({ type: 'markMoves', round, moves: moves.slice(from, from + UNITS_A_LANCE) });
  return log.do({ type: 'endPhase', round, phase: 'combat' });
}

import type { Refusal } from '../../common/refusal.ts';
import type { Battle, GameEvent } from '../battle.ts';
import type { Game } from '../game.ts';
import type { Action, Amendment, Author } from './action.ts';
import type { Engine } from './concern.ts';
import { findPlayer, must } from './lookup.ts';
import type { About, Right } from './rights.ts';
import { type Actor, HOST_ID, refuseWithout, type Who, whoIs } from './rights.ts';
import type { TwoDice } from './validation.ts';

/** Everything that reaches a decision from outside the game. */
export interface Circumstances {
  actor: Actor;
  now: number;
  /** Rolls one six-sided die. */
  rollDie: () => number;
  /** Gives digits that nobody can guess. A decision that may add to a reserve needs it. */
  randomDigits?: () => string;
  /** The author to name in the log, when that is not the actor. */
  by?: Author;
}

/** One command being decided: it gathers events, and shows the battle as they leave it. */
export class Play {
  readonly engine: Engine;
  /** The game before this command. */
  readonly game: Game;
  readonly who: Who;
  readonly now: number;
  readonly #right: Right;

  readonly #circumstances: Circumstances;
  readonly #events: GameEvent[] = [];
  readonly #amendments: Amendment[] = [];
  readonly #remarks: string[] = [];
  readonly #reads = new Set<string>();
  readonly #guards = new Set<string>();
  readonly #unmasked = new Map<string, number>();
  #seatId: string | undefined;
  #idsMade = 0;
  #battle: Battle;
  /** How many of the events `#battle` holds. */
  #applied = 0;

  constructor(engine: Engine, game: Game, circumstances: Circumstances, right: Right = 'host') {
    this.engine = engine;
    this.game = game;
    this.#battle = game.battle;
    this.who = whoIs(circumstances.actor, game.battle, game.access);
    this.now = circumstances.now;
    this.#right = right;
    this.#circumstances = circumstances;
    this.#seatId = this.who.playerIds[0];
  }

  /** The battle with the events so far. They are applied when it is next read, so that a run of them costs one copy. */
  get battle(): Battle {
    if (this.#applied < this.#events.length) {
      this.#battle = this.engine.apply(this.#battle, this.#events.slice(this.#applied));
      this.#applied = this.#events.length;
    }
    return this.#battle;
  }

  /** Why the command's right does not let the actor send it about this side, player or action. */
  refuseFor(about: About): Refusal | undefined {
    return refuseWithout(this.#right, this.who, { ...about, phase: this.game.battle.phase });
  }

  emit(...events: GameEvent[]): void {
    this.#events.push(...events);
  }

  /** Has an undo put these in the place of later actions. */
  amend(amendments: readonly Amendment[]): void {
    this.#amendments.push(...amendments);
  }

  /** Ids are made from the action's number, so an undo can never make one come round again. */
  newId(kind: string): string {
    const index = this.#idsMade++;
    return `${kind}${this.game.seq + 1}${index === 0 ? '' : `-${index}`}`;
  }

  /** For what is made in hiding. Once it is shown, a numbered id would tell what else was made with it. */
  newHiddenId(kind: string): string {
    return `${kind}0-${must(this.#circumstances.randomDigits, 'a source of hidden ids')()}`;
  }

  rollDie(): number {
    return this.#circumstances.rollDie();
  }

  twoDice(entry: TwoDice): number {
    return entry === 'roll' ? this.rollDie() + this.rollDie() : entry;
  }

  /** Adds a consequence to the log sentence. */
  remark(clause: string): void {
    this.#remarks.push(clause);
  }

  /** Notes something that the outcome depends on, and that no event names. */
  read(...subjects: string[]): void {
    for (const subject of subjects) this.#reads.add(subject);
  }

  /** Keeps outsiders from undoing or redoing this action. */
  guard(sideId: string): void {
    this.#guards.add(sideId);
  }

  /** Another action's sentence, for use in this one's. */
  quote(action: Action): string {
    for (const [sideId, seq] of Object.entries(action.unmasked ?? {})) this.#unmask(sideId, seq);
    return action.text;
  }

  /** Credits the action to this player, if theirs is one of the actor's seats. */
  actAs(playerId: string): void {
    if (this.who.playerIds.includes(playerId)) this.#seatId = playerId;
  }

  toAction(sentence: string, undoable: boolean): Action {
    for (const side of this.battle.sides) this.#unmask(side.id, side.reveals.at(-1) ?? 0);
    return {
      seq: this.game.seq + 1,
      at: this.now,
      by: this.#circumstances.by ?? this.#author(),
      round: this.battle.round,
      text: [sentence, ...this.#remarks].join('; '),
      events: this.#events,
      undoable,
      ...(this.#amendments.length > 0 && { amendments: this.#amendments }),
      ...(this.#reads.size > 0 && { reads: [...this.#reads] }),
      ...(this.#guards.size > 0 && { guards: [...this.#guards] }),
      ...(this.#unmasked.size > 0 && { unmasked: Object.fromEntries(this.#unmasked) }),
    };
  }

  #unmask(sideId: string, revealSeq: number): void {
    if (revealSeq > (this.#unmasked.get(sideId) ?? 0)) this.#unmasked.set(sideId, revealSeq);
  }

  #author(): Author {
    const player = findPlayer(this.game.battle, this.#seatId ?? HOST_ID)?.player;
    return player ? { id: player.id, name: player.name } : { id: HOST_ID, name: 'Host' };
  }
}

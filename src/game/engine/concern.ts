import { create } from 'mutative';
import type { Refusal } from '../../common/refusal.ts';
import type { Steps } from '../../common/steps.ts';
import type { Part } from '../../rules/working.ts';
import type { Battle, GameEvent } from '../battle.ts';
import type { Game } from '../game.ts';
import type { Action, Amendment } from './action.ts';
import type { Audience } from './audience.ts';
import type { CommandKind, Outcome } from './command.ts';
import type { EventKind, Footprint } from './event.ts';
import { leaveAlone } from './event.ts';
import { must } from './lookup.ts';
import type { Play } from './play.ts';
/** What the view of a game is made from. */
export interface Viewing {
  game: Game;
  battle: Battle;
  audience: Audience;
  now: number;
}

/** All that one subject adds to the game. Hooks are called in the order of the list in concerns.ts. */
export interface Concern {
  /** Its part of a battle that has had no action. */
  initial?: Partial<Battle>;
  commands: Record<string, CommandKind<unknown>>;
  events?: Record<string, EventKind<unknown>>;
  /** What it does to its own part of a draft after another concern's event. Like `apply`, this never judges. */
  after?: Partial<Record<GameEvent['type'], (battle: Battle, event: GameEvent) => void>>;
  /** The same as `after`, while what the event takes away is still there. It also hears of events that are only a record. */
  before?: { [Event in GameEvent as Event['type']]?: (battle: Battle, event: Event) => void };
  /** Its part of the view. Whatever this does not name stays private. */
  view?(viewing: Viewing): object;
  /** What is wrong with its part of a battle, if no run of commands could have made it so. */
  flawIn?(battle: Battle): string | undefined;
  /** Brings its part into line with whatever a command, or a change of sides, has done to the others. */
  onSettle?(play: Play): void;
  /** What it adds to an Initiative roll that is being entered. */
  initiativeParts?(play: Play, sideId: string): Part[];
  onDeploymentBegin?(play: Play): void;
  onRoundBegin?(play: Play): void;
  /** After every command of a deployment, and of a Movement Phase until the ground units have moved. */
  onGroundMovement?(play: Play): void;
  onEndPhase?(play: Play): void;
  /** Settles what the round still owes, before the next one begins. */
  onRoundEnd?(play: Play): Refusal | undefined;
  /** How the `later` actions can stand without one that they depend on. Undefined when they cannot. */
  amendWithout?(
    engine: Engine,
    game: Game,
    action: Action,
    later: readonly Action[],
  ): Amendment[] | undefined;
  /** Deals the damage of an action of its own again, after an earlier attack was undone. Undefined for any other action. */
  workOutAgain?(play: Play, action: Action): Outcome | undefined;
  /** Remarks on what taking these actions back leaves the table to do. */
  onUndo?(play: Play, actions: readonly Action[]): void;
}

/** `structuredClone` takes longer than all the rest of applying an event. */
function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** One event can touch every unit, and so many of those still take only some milliseconds. */
const EVENTS_A_STEP = 32;

/** As many neighbours in each group as have a step's events between them. An action with more is alone in its group. */
function inGroups(actions: readonly Action[]): Action[][] {
  const groups: Action[][] = [];
  let events = Infinity;
  for (const action of actions) {
    if (events + action.events.length > EVENTS_A_STEP) {
      groups.push([]);
      events = 0;
    }
    groups.at(-1)?.push(action);
    events += action.events.length;
  }
  return groups;
}

type Listener = (battle: Battle, event: GameEvent) => void;

/** A list of concerns, joined. */
export class Engine {
  readonly concerns: readonly Concern[];
  readonly events: ReadonlyMap<string, EventKind<unknown>>;
  /** The concerns' `before` hooks, by the type of event. */
  readonly #before = new Map<string, Listener[]>();

  constructor(concerns: readonly Concern[]) {
    this.concerns = concerns;
    this.events = new Map(concerns.flatMap(({ events = {} }) => Object.entries(events)));
    for (const [type, hook] of concerns.flatMap(({ before = {} }) => Object.entries(before)))
      this.#before.set(type, [...(this.#before.get(type) ?? []), hook as Listener]);
  }

  /** The battle after the events. It shares every part that they leave alone. */
  apply(battle: Battle, events: readonly GameEvent[]): Battle {
    const changing = this.#changing(events);
    return changing.length === 0 ? battle : create(battle, (draft) => this.#change(draft, changing));
  }

  /** The same as `apply`, for any number of events. A few are applied without a pause. */
  *applying(battle: Battle, events: readonly GameEvent[]): Steps<Battle> {
    let result = battle;
    for (let from = 0; from < events.length; from += EVENTS_A_STEP) {
      if (from > 0) yield;
      result = this.apply(result, events.slice(from, from + EVENTS_A_STEP));
    }
    return result;
  }

  /**
   * The same for whole actions. Neighbours share a draft, and so the copying of what they both change.
   * It can be paused after each action all the same, since each may touch every unit.
   * `watch` is shown the battle after each action. That may be a draft, so it must keep no part of it.
   */
  *applyingActions(
    battle: Battle,
    actions: readonly Action[],
    watch?: (battle: Battle) => void,
  ): Steps<Battle> {
    let result = battle;
    for (const group of inGroups(actions)) {
      if (group.length === 1 && group[0]) {
        result = yield* this.applying(result, group[0].events);
        watch?.(result);
        yield;
        continue;
      }
      const [draft, finish] = create(result);
      for (const { events } of group) {
        this.#change(draft, this.#changing(events));
        watch?.(draft);
        yield;
      }
      result = finish();
    }
    return result;
  }

  footprintOf(event: GameEvent): Footprint {
    return this.#kindOf(event).footprint(event);
  }

  /** What is wrong with a battle that no run of commands could have made. Imports are held to this. */
  flawIn(battle: Battle): string | undefined {
    for (const concern of this.concerns) {
      const flaw = concern.flawIn?.(battle);
      if (flaw) return flaw;
    }
    return undefined;
  }

  #changing(events: readonly GameEvent[]): GameEvent[] {
    return events.filter((event) => this.#kindOf(event).apply !== leaveAlone || this.#before.has(event.type));
  }

  #change(draft: Battle, events: readonly GameEvent[]): void {
    // An event's arrays and objects become part of the draft, where a later event would change them in place.
    for (const event of copyOf(events)) {
      for (const hook of this.#before.get(event.type) ?? []) hook(draft, event);
      this.#kindOf(event).apply(draft, event);
      for (const { after } of this.concerns) after?.[event.type]?.(draft, event);
    }
  }

  #kindOf({ type }: GameEvent): EventKind<unknown> {
    return must(this.events.get(type), 'a kind of event');
  }
}

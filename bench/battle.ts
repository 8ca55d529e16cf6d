/** The game that every scenario plays: 12 players, 150 units, and a steady mix of real commands. */
import type { Command } from '../src/game/concerns.ts';
import { allPlayers, placeOf } from '../src/game/engine/lookup.ts';
import type { PlayerView } from '../src/game/roster/view.ts';
import type { Setup } from '../src/game/setup.ts';
import { statusNow } from '../src/game/units/status.ts';
import { type Unit, unitsIn } from '../src/game/units/unit.ts';
import type { View } from '../src/game/view.ts';
import type { Card } from '../src/rules/card/card.ts';

export const PHONES = 12;
export const UNITS = 150;

const LANCES_A_PLAYER = 3;
const UNDO_SHARE = 0.05;
const ATTACKS_FOR_EACH_TURN_ACTION = 35 / 60;

export const SETUP: Setup = {
  name: 'Benchmark battle',
  sides: ['Red', 'Blue'].map((name, side) => ({
    name,
    color: side === 0 ? '#c9302c' : '#2563c9',
    players: Array.from({ length: PHONES / 2 }, (_, index) => ({
      name: `${name} player ${index + 1}`,
      lances: LANCES_A_PLAYER,
    })),
  })),
};

/** Its armor is deep, so that the table is still full after 20,000 actions. */
export function cardOf(index: number): Card {
  const printed = { type: 'BM', size: 2, overheat: 1, armor: 600, structure: 4 } as const;
  // No two of a game's cards are alike, which would flatter anything that remembers them.
  const move = `${6 + 2 * (index % 6)}"/6"j`;
  const damage = `${1 + (Math.floor(index / 6) % 5)}/${1 + Math.floor(index / 30)}/1`;
  return {
    name: `Lantern LT-${index}`,
    ...printed,
    move,
    damage,
    specials: ['CASE', 'IF1', 'LRM1/1/1'],
    skill: 4,
    basePoints: 31,
    role: 'Skirmisher',
  };
}

/** What makes a new game ready for play. */
export function openingCommands(view: View): Command[] {
  const forces = allPlayers(view).map(({ id }, seat): Command => {
    const own = Array.from({ length: UNITS }, (_, index) => index).filter((index) => index % PHONES === seat);
    const lances = Array.from({ length: LANCES_A_PLAYER }, (_, lance) => ({
      name: `Lance ${lance + 1}`,
      units: own
        .filter((_, index) => index % LANCES_A_PLAYER === lance)
        .map((index) => ({ card: cardOf(index) })),
    }));
    return { type: 'addForce', playerId: id, lances };
  });
  return [...forces, { type: 'startGame' }];
}

export type Kind = 'turn' | 'attack' | 'undo';

export interface Tap {
  kind: Kind;
  /** Whose phone it comes from. */
  playerId: string;
  command: Command;
}

/** Chooses each next command from the view, as the players would. */
export class Script {
  readonly #counts: Record<Kind, number> = { turn: 0, attack: 0, undo: 0 };
  #state = 3025;

  rollDie(): number {
    return 1 + Math.floor(this.#random() * 6);
  }

  next(view: View): Tap {
    const tap = this.#choose(view);
    this.#counts[tap.kind]++;
    return tap;
  }

  #random(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  #pick<T>(options: readonly T[]): T | undefined {
    return options[Math.floor(this.#random() * options.length)];
  }

  #choose(view: View): Tap {
    const { round, turns, undo } = view;
    const playerId = turns[0]?.playerId ?? allPlayers(view)[0]?.id ?? '';
    const turn = (command: Command): Tap => ({ kind: 'turn', playerId, command });
    if (this.#random() < UNDO_SHARE && undo && turns.length > 0) {
      return { kind: 'undo', playerId, command: { type: 'undo', seq: undo.seq } };
    }
    const [up] = turns;
    if (!up) {
      const rolls = Object.fromEntries(
        (view.initiative?.waitingFor ?? []).map((sideId) => [sideId, 'roll' as const]),
      );
      return turn(view.initiative ? { type: 'setInitiative', round, rolls } : { type: 'nextRound', round });
    }
    if (!up.started) return turn({ type: 'startTurn', turnId: up.id });
    const behind = this.#counts.attack < this.#counts.turn * ATTACKS_FOR_EACH_TURN_ACTION;
    const attack = view.phase === 'combat' && behind ? this.#attack(view, playerId) : undefined;
    return attack
      ? { kind: 'attack', playerId, command: attack }
      : turn({ type: 'finishTurn', turnId: up.id });
  }

  #attack(view: View, playerId: string): Command | undefined {
    const { side, player } = placeOf(view, playerId);
    const fit = (owner: PlayerView | undefined): Unit[] =>
      unitsIn(view, owner?.force ?? []).filter((unit) => {
        const { destroyed, shutDown, damage } = statusNow(unit, view.settings.rules);
        return !destroyed && !shutDown && damage[0] !== 0;
      });
    const attacker = fit(player).find(({ combat }) => !combat?.attacks);
    const target = this.#pick(fit(this.#pick(view.sides.find((other) => other !== side)?.players ?? [])));
    if (!attacker || !target) return undefined;
    return {
      type: 'attack',
      round: view.round,
      attacker: { unitId: attacker.id },
      target: { unitId: target.id },
      attack: { range: 'short' },
      rollRest: true,
    };
  }
}

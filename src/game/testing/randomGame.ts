/** Seeded random games. A script is plain numbers, so it shrinks well and can drive the pure game or a server. */
import fc from 'fast-check';
import { Refusal } from '../../common/refusal.ts';
import { allPlayers } from '../engine/lookup.ts';
import type { Game } from '../game.ts';
import { viewOf } from '../view.ts';
import { battle } from './battle.ts';
import { type Chooser, MOVES, type Moves, PLANTED } from './moves.ts';

/** `PROPERTY_RUNS=100` runs every property a hundred times as often, and `PROPERTY_SEED` on other games. */
export function runs(count: number) {
  const { PROPERTY_RUNS = 1, PROPERTY_SEED = 3025 } = process.env;
  return { seed: Number(PROPERTY_SEED), numRuns: count * Number(PROPERTY_RUNS) };
}

const SIDE_NAMES = ['red', 'blue', 'green', 'gold'];
const WAITS_SECONDS = [0, 1, 5, 20, 45, 90, 200, 5000];

/** A game's sides, and one seed for each command. Blue has a secret. */
export function scripts(commands: number) {
  const side = fc.array(fc.nat(3), { minLength: 1, maxLength: 3 });
  const seed = fc.noBias(fc.noShrink(fc.integer({ min: 1, max: 2 ** 31 - 2 })));
  return fc.record({
    counts: fc
      .array(side, { minLength: 2, maxLength: SIDE_NAMES.length })
      .map((sides) => Object.fromEntries(sides.map((lances, index) => [SIDE_NAMES[index], lances]))),
    seeds: fc.array(seed, { maxLength: commands, size: 'max' }),
  });
}

export const SCRIPT_OPTIONS = {
  secrets: { blue: `${PLANTED.name} at first.` },
  settings: { initiativeBonuses: true, pilotAbilities: true, formations: true },
};

export function chooserOf(game: Game, seed: number): Chooser {
  let state = seed;
  const between = (min: number, max: number) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return min + (state % (max - min + 1));
  };
  const pick = (options) => (options.length > 0 ? options[between(0, options.length - 1)] : undefined);
  return { game, view: viewOf(game, [], game.clock.at), between, pick };
}

/** The next command, and how long the table takes over it. */
export function randomCommand(chooser: Chooser, moves: Moves = MOVES) {
  const options = Object.entries(moves).flatMap(([type, { weight, make }]) => {
    const fields = make(chooser);
    return fields ? Array(weight).fill({ type, ...fields }) : [];
  });
  const { view } = chooser;
  const playOn = view.phase === 'over' && chooser.between(0, 2) === 0;
  const command = playOn ? { type: 'undo', seq: view.undo.seq } : chooser.pick(options);
  return { command, seconds: chooser.pick(WAITS_SECONDS) };
}

/** Whatever changes an action or a battle in place then throws. */
function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const member of Object.values(Object.freeze(value))) freeze(member);
}

/** Plays a script with several actors, and calls `check` after each accepted command. */
export function playScript({ counts, seeds }, check = (_step) => undefined, moves: Moves = MOVES) {
  const settings = { ...SCRIPT_OPTIONS.settings, deployment: (seeds[0] ?? 1) % 4 === 0 };
  const table = battle(counts, { ...SCRIPT_OPTIONS, settings });
  for (const seed of seeds) {
    const before = table.game;
    const chooser = chooserOf(before, seed);
    const { command, seconds } = randomCommand(chooser, moves);
    const as = chooser.pick(['host', chooser.pick(allPlayers(before.battle))?.name ?? 'watcher']);
    table.rollDie = () => chooser.between(1, 6);
    const action = table.wait(seconds).attempt(command, as);
    if (action instanceof Refusal) continue;
    freeze(action);
    freeze(table.game.battle);
    check({ table, command, action, before, viewBefore: chooser.view });
  }
  return table;
}

/**
 * boardgame.io at its fastest: in memory, with patches instead of whole states, units keyed by id, and its own undo off.
 * Its moves only write the fields that ours do. They check no rules.
 */
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { cardOf, UNITS } from '../battle.ts';

/** Its own types are there only after the benchmark's install. */
interface Peer {
  Server(options: object): { run(options: object): Promise<{ appServer: Server }> };
}

interface State {
  turn: { number: number; started: boolean };
  units: Record<string, { lostArmor: number; attacks: number }>;
}

function move(change: (state: State, attackerId: string, targetId: string) => void): object {
  const run = ({ G }: { G: State }, attackerId: string, targetId: string): void =>
    void change(G, attackerId, targetId);
  return { move: run, client: false, ignoreStaleStateID: true };
}

function setup(): State {
  const units = Array.from({ length: UNITS }, (_, index) => [
    `u${index}`,
    { card: cardOf(index), lostArmor: 0, lostStructure: 0, heat: 0, effects: [], attacks: 0 },
  ]);
  return { turn: { number: 0, started: false }, units: Object.fromEntries(units) };
}

const game = {
  name: 'battle',
  deltaState: true,
  disableUndo: true,
  setup,
  turn: { activePlayers: { all: null } },
  moves: {
    turn: move(({ turn }) => Object.assign(turn, { number: turn.number + 1, started: !turn.started })),
    undo: move(({ turn }) => Object.assign(turn, { number: turn.number - 1, started: !turn.started })),
    attack: move(({ units }, attackerId, targetId) => {
      const [attacker, target] = [units[attackerId], units[targetId]];
      if (attacker) attacker.attacks++;
      if (target) target.lostArmor += 3;
    }),
  },
};

const peer = createRequire(import.meta.url)('boardgame.io/server') as Peer;
const { appServer } = await peer
  .Server({ games: [game], origins: false })
  .run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);

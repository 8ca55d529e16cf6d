/** The worst that one address is known to be able to do. Each deed makes the games that it needs, and gives what starts it. */
import { allPlayers, must } from '../../src/game/engine/lookup.ts';
import type { SeatAnswer } from '../../src/protocol/messages.ts';
import { cardOf } from '../battle.ts';
import { ablaze, Log } from '../logs.ts';
import { type Client, forever } from './client.ts';

interface Deed {
  title: string;
  prepare(client: Client): Promise<() => void>;
}

/** The most that a card can hold, which makes a view of 1,000 cards 12 MB. */
const LONG_SPECIALS = Array.from({ length: 60 }, (_, index) => `X${index}`.padEnd(200, 'x'));

function copies<T>(count: number, item: T): T[] {
  return Array<T>(count).fill(item);
}

/** About 47 MB of distinct short strings, which cost the most memory for their bytes. */
function longReads(): Buffer {
  const reads = (seq: number): string[] =>
    Array.from({ length: 10_000 }, (_, index) => (seq * 10_000 + index).toString(36).padStart(9, '-'));
  return new Log().forge(390, (seq) => ({ reads: reads(seq) })).file;
}

export const DEEDS: Record<string, Deed> = {
  nothing: {
    title: 'Nothing, for comparison',
    prepare: async () => () => {},
  },
  hellos: {
    title: 'Hellos to a game with a 12 MB view',
    async prepare(client) {
      const { code } = await client.import(new Log().withUnits(1000, { specials: LONG_SPECIALS }).file);
      return () => {
        for (const gzip of [false, true])
          forever(4, () => client.flood(code, copies(250, { type: 'hello', gzip })));
      };
    },
  },
  deaf: {
    title: 'Asking for that view and never reading it',
    async prepare(client) {
      const { code } = await client.import(new Log().withUnits(1000, { specials: LONG_SPECIALS }).file);
      return () => {
        forever(50, () => client.ask('GET', `/games/${code}`, { deaf: true }));
        forever(50, () => client.flood(code, [{ type: 'hello' }], true));
      };
    },
  },
  small: {
    title: 'Floods of pings and seat requests',
    async prepare(client) {
      const log = new Log();
      const { code } = await client.import(log.file);
      const body = JSON.stringify({ playerId: allPlayers(log.view)[0]?.id });
      return () => {
        forever(50, () => client.flood(code, [{ type: 'hello' }, ...copies(200, { type: 'ping' })]));
        forever(50, () => client.ask('POST', `/games/${code}/seats`, { body }));
      };
    },
  },
  reports: {
    title: 'Reports on 1,000 cards and 5,000 rounds',
    async prepare(client) {
      const log = new Log().withUnits(1000).forge(5000, () => ({ events: [{ type: 'roundBegan' }] }));
      const game = await client.import(log.file);
      return () =>
        forever(8, async () => {
          // Each action makes the report out of date.
          await client.send(game, { type: 'setSettings', name: `Name ${client.served}` });
          await client.ask('GET', `/games/${game.code}/report`);
        });
    },
  },
  imports: {
    title: 'Imports of 47 MB, four at a time',
    async prepare(client) {
      const body = longReads();
      return () => forever(4, () => client.ask('POST', '/games/import', { body }));
    },
  },
  uploads: {
    title: '24 uploads of 47 MB that never finish',
    async prepare(client) {
      const body = longReads();
      return () => forever(24, () => client.ask('POST', '/games/import', { body, unfinished: true }));
    },
  },
  exports: {
    title: 'Opening and exporting two games of 47 MB',
    async prepare(client) {
      const file = longReads();
      const games = [await client.import(file), await client.import(file)];
      return () => {
        for (const { code, token } of games)
          forever(4, () => client.ask('GET', `/games/${code}/export`, { token }));
      };
    },
  },
  rollBack: {
    title: 'Roll back and Redo of 25,000 actions',
    async prepare(client) {
      const log = new Log().withUnits(150).playUntil(25_000);
      const game = await client.import(log.file);
      return () =>
        forever(1, async () => {
          await client.send(game, { type: 'rollBack', seq: 2, through: 100_000 });
          await client.send(game, { type: 'redo', seq: 2 });
        });
    },
  },
  fires: {
    title: 'Working out 200 fires with 1,000 vehicles',
    async prepare(client) {
      const log = ablaze(1000, 200);
      const game = await client.import(log.file);
      let settled: number | undefined;
      return () =>
        forever(1, async () => {
          if (settled === undefined)
            settled = await client.send(game, { type: 'settleFires', round: 1, rollRest: true });
          else if (await client.send(game, { type: 'undo', seq: settled })) settled = undefined;
        });
    },
  },
  writes: {
    title: 'The largest commands, from ever new tokens',
    async prepare(client) {
      const log = new Log();
      const { code } = await client.import(log.file);
      const units = copies(20, { card: { ...cardOf(0), specials: LONG_SPECIALS } });
      const write = async (playerId: string): Promise<void> => {
        const seat = await client.ask('POST', `/games/${code}/seats`, { body: JSON.stringify({ playerId }) });
        if (!seat) return;
        const game = { code, token: (JSON.parse(seat) as SeatAnswer).token };
        const seq = await client.send(game, {
          type: 'addForce',
          playerId,
          lances: [{ name: 'Heavy', units }],
        });
        if (seq) await client.send(game, { type: 'undo', seq });
        await client.ask('DELETE', `/games/${code}/seats/${playerId}`, game);
      };
      return () => {
        for (const { id } of allPlayers(log.view)) forever(1, () => write(id));
      };
    },
  },
};

export function deedNamed(name: string): Deed {
  return must(DEEDS[name], `a deed named ${name}`);
}

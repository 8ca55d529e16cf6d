/** What every store must do, on a server and in a browser. */
import { expect, onTestFinished, test } from 'vitest';
import { fiveAgainstEight } from '../../game/testing/battle.ts';
import type { GameStore } from '../store.ts';

export const CODE = 'ACDEFG';
export const SEATS = { hostKeyHash: 'key', devices: [] };
export const { actions } = fiveAgainstEight({ name: 'Ünï \'"; 龍 🐉' }).finish('Ana', 'Cy');
const receipt = (key: string) => ({ key, bodyHash: `body of ${key}` });

/** Makes an empty database, and returns a function that opens one more connection to it. */
export type NewDatabase<Store> = () => Promise<() => Promise<Store & { close(): Promise<void> }>>;

/** A new database with the first `length` actions of one game. */
export async function databaseWithGame<Store extends GameStore>(newDatabase: NewDatabase<Store>, length = 1) {
  const connect = await newDatabase();
  const open = async () => {
    const store = await connect();
    onTestFinished(() => store.close());
    return store;
  };
  const store = await open();
  await store.createGame(CODE, actions.slice(0, length), SEATS);
  return { store, open, connect };
}

export function gameStoreSuite(newDatabase: NewDatabase<GameStore>) {
  const withGame = (length?: number) => databaseWithGame(newDatabase, length);

  test('what has been acknowledged is there for another connection', async () => {
    const { store, open } = await withGame(2);
    expect(await store.append(CODE, actions[2], receipt('a'))).toBe(true);
    const other = await open();
    expect(await other.readActions(CODE, 0)).toEqual(actions.slice(0, 3));
    expect(await other.readSeats(CODE)).toEqual({ version: 1, seats: SEATS });
    expect(await other.findReceipt(CODE, 'a')).toEqual({ seq: 3, bodyHash: 'body of a' });
  });

  test('a report keeps its first key until it is withdrawn', async () => {
    const { store, open } = await withGame();
    const other = await open();
    expect([await store.shareReport(CODE, 'one'), await other.shareReport(CODE, 'two')]).toEqual([
      'one',
      'one',
    ]);
    expect([await other.findSharedReport('one'), await other.findSharedReport('two')]).toEqual([
      CODE,
      undefined,
    ]);
    await store.unshareReport(CODE);
    expect(await other.findSharedReport('one')).toBeUndefined();
    expect(await store.shareReport('NOGAME', 'three')).toBeUndefined();
  });

  test('a code that is taken is refused, and its game left alone', async () => {
    const { store } = await withGame();
    expect(await store.createGame(CODE, actions, SEATS)).toBe(false);
    expect(await store.readActions(CODE, 0)).toHaveLength(1);
  });

  test('of two writers of one number, one wins', async () => {
    const { store, open } = await withGame();
    const writes = [store, await open()].map((writer) => writer.append(CODE, actions[1], null));
    expect((await Promise.all(writes)).sort()).toEqual([false, true]);
  });

  test('a receipt counts once in a game, and actions without one never collide', async () => {
    const { store } = await withGame(3);
    await store.createGame('HJKMNP', actions.slice(0, 1), SEATS);
    await store.append(CODE, actions[3], receipt('a'));
    expect(await store.append(CODE, actions[4], receipt('a'))).toBe(false);
    expect(await store.findReceipt('HJKMNP', 'a')).toBeUndefined();
    expect(await store.append('HJKMNP', actions[1], receipt('a'))).toBe(true);
  });

  test('the log is read forwards from a number, and backwards in pages', async () => {
    const { store } = await withGame(5);
    expect(await store.readActions(CODE, 3)).toEqual(actions.slice(3));
    expect(await store.readPage(CODE, 5, 2)).toEqual([actions[3], actions[2]]);
    expect(await store.readPage(CODE, 1, 2)).toEqual([]);
  });

  test('seats are written only over the version that was read', async () => {
    const { store } = await withGame();
    const seats = { ...SEATS, hostKeyHash: 'new' };
    expect([await store.writeSeats(CODE, seats, 1), await store.writeSeats(CODE, SEATS, 1)]).toEqual([
      true,
      false,
    ]);
    expect(await store.readSeats(CODE)).toEqual({ version: 2, seats });
  });

  test('a deleted game leaves nothing, and takes no more writes', async () => {
    const { store } = await withGame(2);
    await store.deleteGame(CODE);
    expect([await store.readSeats(CODE), await store.readActions(CODE, 0)]).toEqual([undefined, []]);
    expect([await store.append(CODE, actions[2], null), await store.writeSeats(CODE, SEATS, 1)]).toEqual([
      false,
      false,
    ]);
  });

  test('a long log, with any text in it, comes back as it went in', async () => {
    const { store } = await withGame();
    const text = 'nul \0, half \ud83d, \\u0000 and 🐉';
    const long = Array.from({ length: 2500 }, (_, index) => ({ ...actions[1], seq: index + 1, text }));
    await store.createGame('HJKMNP', long, SEATS);
    expect(await store.readActions('HJKMNP', 0)).toEqual(long);
  });

  test('closing finishes the writes that are under way', async () => {
    const { store, connect } = await withGame();
    const closing = await connect();
    const written = closing.append(CODE, actions[1], null);
    await closing.close();
    expect([await written, (await store.readActions(CODE, 0)).length]).toEqual([true, 2]);
  });
}

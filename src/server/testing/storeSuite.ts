/** What every store must do. */
import { expect, onTestFinished, test } from 'vitest';
import { fiveAgainstEight } from '../../game/testing/battle.ts';
import type { Store } from '../store/store.ts';

const CODE = 'ACDEFG';
const SEATS = { hostKeyHash: 'key', devices: [] };
const receipt = (key: string) => ({ key, bodyHash: `body of ${key}` });

/** `newDatabase` makes an empty database, and returns a function that opens one more connection to it. */
export function storeSuite(newDatabase: () => Promise<() => Promise<Store>>) {
  const { actions } = fiveAgainstEight({ name: 'Ünï \'"; 龍 🐉' }).finish('Ana', 'Cy');

  async function withGame(length = 1) {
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

  test('old games go by their newest action, a few at a time', async () => {
    const { store } = await withGame();
    for (const code of ['HJKMNP', 'QRTUVW']) await store.createGame(code, actions.slice(0, 1), SEATS);
    const { at } = actions[0];
    await store.append(CODE, { ...actions[1], at: at + 1 }, null);
    expect(await store.deleteOldGames(at, 9)).toEqual([]);
    const batches = [await store.deleteOldGames(at + 1, 1), await store.deleteOldGames(at + 1, 9)];
    expect(batches.sort()).toEqual([['HJKMNP'], ['QRTUVW']]);
    expect([await store.readActions('HJKMNP', 0), (await store.readActions(CODE, 0)).length]).toEqual([
      [],
      2,
    ]);
  });

  test('a long log, with any text in it, comes back as it went in', async () => {
    const { store } = await withGame();
    const text = 'nul \0, half \ud83d, \\u0000 and 🐉';
    const long = Array.from({ length: 2500 }, (_, index) => ({ ...actions[1], seq: index + 1, text }));
    await store.createGame('HJKMNP', long, SEATS);
    expect(await store.readActions('HJKMNP', 0)).toEqual(long);
  });

  test('a game has an alert time only from a write that gave one and was taken', async () => {
    const { store, open } = await withGame();
    await store.createGame('HJKMNP', actions.slice(0, 1), SEATS);
    await store.append(CODE, actions[1], null);
    await store.append(CODE, actions[1], null, 5);
    await store.writeSeats(CODE, SEATS, 9, 5);
    expect(await store.readAlertTimes(9)).toEqual([]);

    await store.append(CODE, actions[2], null, 1_700_000_000_002);
    await store.writeSeats('HJKMNP', SEATS, 1, 1_700_000_000_001);
    expect(await (await open()).readAlertTimes(9)).toMatchObject([
      { code: 'HJKMNP', dueAt: 1_700_000_000_001 },
      { code: CODE, dueAt: 1_700_000_000_002 },
    ]);
    expect(await store.readAlertTimes(1)).toHaveLength(1);
  });

  test('alerts are put off only by someone who has seen the latest write', async () => {
    const { store } = await withGame();
    await store.append(CODE, actions[1], null, 10);
    const [stale] = await store.readAlertTimes(1);
    await store.append(CODE, actions[2], null, 10);
    expect(await store.putOffAlerts(CODE, null, stale.version)).toBe(false);

    const [fresh] = await store.readAlertTimes(1);
    expect(await store.putOffAlerts(CODE, 70, fresh.version)).toBe(true);
    const [later] = await store.readAlertTimes(1);
    expect(later.dueAt).toBe(70);
    await store.putOffAlerts(CODE, null, later.version);
    expect(await store.readAlertTimes(1)).toEqual([]);
  });

  test('of two who claim an alert, or its clearing, one wins', async () => {
    const { store, open } = await withGame();
    const both = [store, await open()];
    const race = async (claim) => (await Promise.all(both.map(claim))).sort();
    const alert = { key: 'a', afterMs: 60_000, showing: true };
    expect(await race((one) => one.claimAlert(CODE, alert))).toEqual([false, true]);
    expect(await store.readShowingAlerts(CODE)).toEqual(['a']);
    expect(await race((one) => one.claimClearing(CODE, 'a'))).toEqual([false, true]);
    expect([await store.readShowingAlerts(CODE), await store.claimAlert(CODE, alert)]).toEqual([[], false]);
  });

  test('a claim covers the earlier alerts of its wait, until it is released', async () => {
    const { store } = await withGame();
    const claim = (key, afterMs) => store.claimAlert(CODE, { key, afterMs, showing: false });
    expect([await claim('a', 2), await claim('a', 1), await claim('a', 3), await claim('b', 1)]).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect(await store.readShowingAlerts(CODE)).toEqual([]);
    await store.releaseAlert(CODE, 'a');
    expect([await claim('a', 3), await claim('b', 1)]).toEqual([true, false]);
  });

  test('a deleted game has no alerts', async () => {
    const { store } = await withGame();
    await store.append(CODE, actions[1], null, 10);
    await store.claimAlert(CODE, { key: 'a', afterMs: 0, showing: true });
    await store.deleteGame(CODE);
    expect([await store.readAlertTimes(9), await store.readShowingAlerts(CODE)]).toEqual([[], []]);
    expect(await store.claimAlert(CODE, { key: 'b', afterMs: 0, showing: true })).toBe(false);
  });

  test('two servers that each make a value end up with the same one', async () => {
    const { store, open } = await withGame();
    const other = await open();
    const [first, second] = await Promise.all([store.keepFirst('key', 'a'), other.keepFirst('key', 'b')]);
    expect([second, await other.keepFirst('key', 'c'), await other.keepFirst('next', 'd')]).toEqual([
      first,
      first,
      'd',
    ]);
  });

  test('closing finishes the writes that are under way', async () => {
    const { store, connect } = await withGame();
    const closing = await connect();
    const written = closing.append(CODE, actions[1], null);
    await closing.close();
    expect([await written, (await store.readActions(CODE, 0)).length]).toEqual([true, 2]);
  });
}

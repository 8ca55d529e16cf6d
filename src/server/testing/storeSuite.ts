/** What a server's store must do, beyond what every store must. */
import { expect, test } from 'vitest';
import {
  actions,
  CODE,
  databaseWithGame,
  gameStoreSuite,
  type NewDatabase,
  SEATS,
} from '../../room/testing/storeSuite.ts';
import type { Store } from '../store/store.ts';

export function storeSuite(newDatabase: NewDatabase<Store>) {
  const withGame = (length?: number) => databaseWithGame(newDatabase, length);

  gameStoreSuite(newDatabase);

  test('a lent catalog is replaced whole, and goes when it is withdrawn or its game is deleted or expires', async () => {
    const { store, open } = await withGame();
    const catalog = { id: 'b', name: 'Ünï 龍', cards: 2, data: 'x'.repeat(1024 * 1024) };
    const codes = [CODE, 'HJKMNP', 'QRTUVW'];
    for (const code of codes.slice(1)) await store.createGame(code, actions.slice(0, 1), SEATS);
    await store.writeCatalog(CODE, { id: 'a', name: 'Old', cards: 1, data: 'y' });
    for (const code of [...codes, 'NOGAME']) await store.writeCatalog(code, catalog);
    const other = await open();
    const stored = () => Promise.all([...codes, 'NOGAME'].map((code) => other.readCatalog(code)));
    expect(await stored()).toEqual([catalog, catalog, catalog, undefined]);
    await store.deleteCatalog(CODE);
    await store.deleteGame('HJKMNP');
    expect(await stored()).toEqual([undefined, undefined, catalog, undefined]);
    await store.deleteOldGames(actions[0].at + 1, 9);
    expect(await other.readCatalog('QRTUVW')).toBeUndefined();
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
}

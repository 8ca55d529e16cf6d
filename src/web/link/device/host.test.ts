import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { setupOf } from '../../../game/testing/battle.ts';
import { Database } from './database.ts';
import { DeviceHost, refusalFor } from './host.ts';
import { DEVICE_TOKEN } from './token.ts';

const SETUP = setupOf({ red: [3, 2], blue: [4, 3, 1] });
const blobOf = (file) => new Blob([JSON.stringify(file)]);

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

/** One tab's worker. Its answers are those that the page would get. */
function newTab(device = 'phone') {
  const heard = [];
  const database = new Database(device);
  const host = new DeviceHost(database, (_id, message) => heard.push(message));
  const ask = (name, ...args) => host[name](...args).catch(refusalFor);
  const rename = (code, name) =>
    ask('call', code, DEVICE_TOKEN, 'sendCommand', [{ id: name, type: 'setSettings', name }]);
  const lines = async (code) => (await ask('readFile', code)).actions.map(({ text }) => text);
  return { heard, database, ask, rename, lines };
}

async function newGame() {
  const tab = newTab();
  return { tab, code: await tab.ask('createGame', SETUP) };
}

test('two tabs that write at once both count, and each hears of the other', async () => {
  const { tab, code } = await newGame();
  const tv = newTab();
  await Promise.all([tab.ask('follow', 1, code, DEVICE_TOKEN), tv.ask('follow', 1, code, null)]);
  const answers = await Promise.all([tab.rename(code, 'One'), tv.rename(code, 'Two')]);
  expect(answers.map(({ seq }) => seq).sort()).toEqual([2, 3]);
  for (const { heard } of [tab, tv])
    await vi.waitFor(() => expect(heard.map(({ seq }) => seq)).toEqual([1, 2, 3]), 30_000);

  await tab.ask('deleteGame', code);
  for (const { heard } of [tab, tv]) await vi.waitFor(() => expect(heard.at(-1)).toBeNull(), 30_000);
});

test('a game that has moved takes no play from any tab, unless the move is called off', async () => {
  const { tab, code } = await newGame();
  const other = newTab();
  await other.ask('follow', 1, code, DEVICE_TOKEN);
  await tab.ask('setMoved', code, { code: null });
  expect((await other.rename(code, 'Late')).code).toBe('moved');
  expect(await newTab().ask('follow', 1, code, null)).toEqual({ moved: { code: null } });
  await tab.ask('setMoved', code, undefined);
  expect(await other.rename(code, 'Late')).toEqual({ seq: 2 });
});

test('a game that does not fit leaves nothing behind', async () => {
  const tab = newTab();
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (value) {
    if (this.name === 'actions') throw new DOMException('', 'QuotaExceededError');
    return add.call(this, value);
  });
  expect([(await tab.ask('createGame', SETUP)).code, await tab.database.readGames()]).toEqual([
    'storageFull',
    [],
  ]);
});

test('once storage is forbidden, nothing more is shown, and the whole game can still be saved as a file', async () => {
  const { tab, code } = await newGame();
  await tab.ask('follow', 1, code, DEVICE_TOKEN);
  await tab.rename(code, 'Saved');
  const before = await tab.lines(code);
  await tab.database.close();
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  expect([(await tab.rename(code, 'Lost')).code, tab.heard.length]).toEqual(['storageForbidden', 2]);
  expect([await tab.lines(code), before.length]).toEqual([before, 2]);
  expect((await tab.ask('setupAsFile', SETUP)).actions).toHaveLength(1);
});

test("the first release's export opens, and a file that is no game says why", async () => {
  const tab = newTab();
  const bytes = readFileSync('src/server/fixtures/0.1.0/export.json');
  const code = await tab.ask('createGame', new Blob([bytes]));
  expect((await tab.ask('readFile', code)).actions.slice(0, -1)).toEqual(JSON.parse(`${bytes}`).actions);
  expect((await tab.ask('createGame', new Blob([bytes.subarray(0, 99)]))).message).toMatch(/not valid JSON/);
  expect((await tab.ask('createGame', blobOf({}))).message).toMatch(/not a Lancecall game file/);
});

test('a backup is restored once, and beside any other history of its game', async () => {
  const { tab, code } = await newGame();
  const early = await tab.ask('backUp', code);
  await tab.rename(code, 'Later');
  const late = await tab.ask('backUp', code);
  expect(await tab.ask('restore', early)).toEqual({ code, outcome: 'known' });

  const tablet = newTab('tablet');
  expect(await tablet.ask('restore', early)).toEqual({ code, outcome: 'restored' });
  const before = await tablet.lines(code);
  const forked = await tablet.ask('restore', late);
  expect([forked.outcome, await tablet.lines(code)]).toEqual(['forked', before]);
  expect(await tablet.ask('restore', late)).toEqual({ code: forked.code, outcome: 'known' });
  expect((await tablet.ask('restore', { ...late, code: 7 })).message).toMatch(/damaged: code/);
});

test('a game that had moved is still closed after a restore', async () => {
  const { tab, code } = await newGame();
  await tab.ask('setMoved', code, { code: 'ACDEFG' });
  const tablet = newTab('tablet');
  await tablet.ask('restore', await tab.ask('backUp', code));
  expect((await tablet.rename(code, 'Again')).code).toBe('moved');
});

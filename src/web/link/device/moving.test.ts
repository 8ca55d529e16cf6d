import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../../../common/refusal.ts';
import { setupOf } from '../../../game/testing/battle.ts';
import { Database } from './database.ts';
import { DeviceHost, refusalFor } from './host.ts';
import { DEVICE_TOKEN } from './token.ts';

const upload = vi.fn();
vi.stubGlobal('addEventListener', () => undefined);
vi.mock('../../platform/build.ts', () => ({ OWN_BUILD: undefined }));
vi.mock('./games.ts', () => ({ saveGameFile: vi.fn() }));
vi.mock('../http.ts', () => ({ callServer: async (name) => (name === 'importGame' ? upload() : {}) }));
vi.mock('./worker.ts', () => ({ askHost: (name, ...args) => device[name](...args).catch(refusalFor) }));

const device = new DeviceHost(new Database(), () => undefined);
const { callOffMove, moveByFile, moveToServer } = await import('./moving.ts');
const { myGame } = await import('../myGames.ts');

const CREATED = { code: 'ACDEFG', token: 'token', hostKey: 'key' };
const AWAY = new Refusal('unavailable', 'unreachable', 'The server cannot be reached.');
let code: string;

const markOf = async () => (await device.backUp(code)).moved;
const play = () =>
  device
    .call(code, DEVICE_TOKEN, 'sendCommand', [{ id: 'a', type: 'setSettings', name: 'Later' }])
    .catch(refusalFor);

beforeEach(async () => {
  upload.mockReset();
  code = await device.createGame(setupOf({ red: [1], blue: [1] }));
});

test('a game is moved once, however often it is asked, and stays closed', async () => {
  upload.mockResolvedValueOnce(CREATED).mockResolvedValue(AWAY);
  const [first, second] = await Promise.all([moveToServer(code), moveToServer(code)]);
  expect([first, second.code, (await moveByFile(code)).code]).toEqual(['ACDEFG', 'moved', 'moved']);
  expect(upload).toHaveBeenCalledOnce();
  expect([await markOf(), myGame(code).moved]).toEqual([{ code: 'ACDEFG' }, { code: 'ACDEFG' }]);
  expect((await play()).code).toBe('moved');
});

test('after a move that the server refuses, play goes on', async () => {
  upload.mockResolvedValue(AWAY);
  expect([await moveToServer(code), await play()]).toEqual([AWAY, { seq: 2 }]);
});

test('a move that is cut short is not taken for a move by file, and can be called off', async () => {
  await new Promise((uploading) => {
    upload.mockImplementation(() => new Promise(uploading));
    void moveToServer(code);
  });
  expect(await markOf()).toEqual({ code: null, unfinished: true });
  await callOffMove(code);
  expect(await play()).toEqual({ seq: 2 });
});

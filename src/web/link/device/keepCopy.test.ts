import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { setupOf } from '../../../game/testing/battle.ts';
import { TestHost } from '../../../room/testing/host.ts';
import { Database } from './database.ts';
import { DeviceHost, refusalFor } from './host.ts';

vi.stubGlobal('addEventListener', () => undefined);
vi.mock('../../platform/build.ts', () => ({ OWN_BUILD: undefined }));
vi.mock('../../kit/overlays/toast.tsx', () => ({ toast: vi.fn() }));
vi.mock('./worker.ts', () => ({ askHost: (name, ...args) => device[name](...args).catch(refusalFor) }));

const device = new DeviceHost(new Database(), () => undefined);
const { carryOn, stopCopying, updateCopy } = await import('./keepCopy.ts');
const { myGame, myGames, rememberGame } = await import('../myGames.ts');

/** A game on a server that gives its log one action at a time, and whose host has agreed to a copy. */
async function hosted() {
  const server = new TestHost();
  const { code, token } = await server.create(setupOf({ red: [1], blue: [1] }));
  rememberGame(code, { token, copy: true });
  const { actions, receipts } = server.store.games.get(code);
  const asked = [];
  const session = {
    code,
    get view() {
      return { seq: actions.length };
    },
    async call(name, seq) {
      asked.push(seq);
      const part = await server.call(code, token, name, seq);
      return { ...part, actions: part.actions.slice(0, 1) };
    },
  };
  return {
    code,
    actions,
    asked,
    session,
    update: () => updateCopy(session),
    rename: (name) => server.call(code, token, 'sendCommand', { id: name, type: 'setSettings', name }),
    goBackTo(length) {
      actions.length = length;
      receipts.clear();
      server.rooms.clear();
      server.now += 1000;
    },
  };
}

test('a copy is fetched from where it ends, and carrying on makes a new game of it', async () => {
  const { code, actions, asked, update, rename } = await hosted();
  await rename('One');
  await update();
  await rename('Two');
  expect([await update(), asked]).toEqual([3, [1, 2, 2, 3]]);

  const forked = await carryOn(code);
  expect((await device.readFile(forked)).actions.slice(0, -1)).toEqual(actions);
  expect([myGame(forked).onDevice, myGame(code).carriedOnAs]).toEqual([true, forked]);
});

test.each([
  ['is behind the copy', []],
  ['has been played on since', ['Other', 'Another']],
])('a server that went back to a backup and %s overwrites nothing', async (_how, names) => {
  const { code, actions, update, rename, goBackTo } = await hosted();
  await rename('Lost');
  await update();
  const lost = [...actions];
  goBackTo(1);
  for (const name of names) await rename(name);
  await update();
  const [setAside] = myGames.value;
  expect((await device.readFile(setAside.code)).actions.slice(0, -1)).toEqual(lost);
  await update();
  expect((await device.readCopy(code)).actions).toEqual(actions);
});

test('nothing is kept once the host withdraws, not even a part that was on its way', async () => {
  const { code, update, rename } = await hosted();
  await update();
  await rename('Secret');
  await Promise.all([update(), stopCopying(code)]);
  expect((await device.readCopy(code)).code).toBe('noCopy');
});

test('a copy that is switched off and on while a part is on its way begins again from the start', async () => {
  const { code, actions, session, update, rename } = await hosted();
  await rename('One');
  await update();
  await rename('Two');
  const { call } = session;
  vi.spyOn(session, 'call').mockImplementationOnce(async (name, seq) => {
    await stopCopying(code);
    rememberGame(code, { copy: true });
    return call(name, seq);
  });
  await update();
  expect((await device.readCopy(code)).actions).toEqual(actions);
});

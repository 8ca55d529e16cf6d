import { createHash } from 'node:crypto';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { setupOf } from '../game/testing/battle.ts';
import { GAME_OPERATIONS } from '../protocol/operations.ts';
import { applyPatch } from '../protocol/patch.ts';
import { Database } from '../web/link/device/database.ts';
import { DeviceStore } from '../web/link/device/store.ts';
import { loadBrowserBundle } from './testing/browserBundle.ts';
import * as source from './testing/host.ts';

const ADD_SIDE = { id: 'once', type: 'addSide', name: 'Green', color: '#00aa00' };

describe.each([
  ['from source', source, () => undefined],
  ['as a bundle made for a browser', await loadBrowserBundle(), () => undefined],
  ["on a device's store", source, () => new DeviceStore(new Database(crypto.randomUUID()))],
])('a room %s', (_how, { TestHost, hash }, newStore) => {
  async function newGame(options = {}) {
    const host = new TestHost(newStore());
    const { code, token, hostKey } = await host.create(setupOf({ red: [3, 2], blue: [4, 3, 1] }, options));
    let sent = 0;
    const as =
      (caller) =>
      (name, ...args) =>
        host.call(code, caller, name, ...args);
    const call = as(token);
    const idOf = async (name) =>
      (await call('readView')).sides.flatMap(({ players }) => players).find((player) => player.name === name)
        .id;
    return {
      host,
      code,
      token,
      hostKey,
      as,
      call,
      idOf,
      send: (command, caller = token) => as(caller)('sendCommand', { id: `c${++sent}`, ...command }),
      askSeat: async (name) => as(null)('takeSeat', { playerId: await idOf(name) }),
    };
  }

  test('plays a round on its own dice, and keeps a viewer in step', async () => {
    const { host, code, send, call } = await newGame();
    const { heard } = await host.watch(code, null);
    await send({ type: 'startGame' });
    let view = await call('readView');
    while (view.phase !== 'end') {
      const rolls = Object.fromEntries(view.initiative?.waitingFor.map((id) => [id, 'roll']) ?? []);
      const [turn] = view.turns;
      expect(
        await send(
          turn ? { type: 'finishTurn', turnId: turn.id } : { type: 'setInitiative', round: 1, rolls },
        ),
      ).toEqual({ seq: view.seq + 1 });
      view = await call('readView');
    }
    const [snapshot, ...changes] = heard;
    expect(changes.reduce((seen, { patch }) => applyPatch(seen, patch), snapshot.view)).toEqual(view);
  });

  test('carries a command out once, also for a second room on the same store', async () => {
    const { host, code, token, send, call } = await newGame();
    const twin = new TestHost(host.store);
    await twin.call(code, token, 'readView');
    const answers = [
      ...(await Promise.all([send(ADD_SIDE), send(ADD_SIDE)])),
      await twin.call(code, token, 'sendCommand', ADD_SIDE),
    ];
    expect(answers).toEqual([{ seq: 2 }, { seq: 2 }, { seq: 2 }]);
    expect([(await send({ ...ADD_SIDE, name: 'Gold' })).code, (await call('readView')).sides.length]).toEqual(
      ['idReused', 3],
    );
  });

  test('knows a seat that another room has granted', async () => {
    const { host, code, askSeat } = await newGame();
    const twin = new TestHost(host.store);
    await twin.call(code, null, 'readView');
    const { token } = await askSeat('Ana');
    expect(await twin.call(code, token, 'sendCommand', ADD_SIDE)).toEqual({ seq: 2 });
  });

  test('tells nobody of what the store did not take', async () => {
    const { host, code, send } = await newGame();
    const { heard } = await host.watch(code, null);
    vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('Full.'));
    expect([(await send(ADD_SIDE)).code, heard.length]).toEqual(['unavailable', 1]);
    expect([await send(ADD_SIDE), heard.length]).toEqual([{ seq: 2 }, 2]);
  });

  test('shows a secret only to a seat that its side has let in', async () => {
    const { as, call, askSeat, idOf } = await newGame({ secrets: { blue: 'Wolves' } });
    const knows = async (token) => JSON.stringify(await as(token)('readView')).includes('Wolves');
    const [ana, cy, di] = [await askSeat('Ana'), await askSeat('Cy'), await askSeat('Di')];
    expect([await knows(cy.token), (await as(ana.token)('approveRequest', cy.requestId)).code]).toEqual([
      false,
      'forbidden',
    ]);
    await call('approveRequest', cy.requestId);
    await as(cy.token)('declineRequest', di.requestId);
    expect([await knows(cy.token), await knows(ana.token), (await call('readSeats')).requests]).toEqual([
      true,
      false,
      [],
    ]);
    await as(cy.token)('leaveSeat', await idOf('Cy'));
    expect((await as(cy.token)('readView')).code).toBe('unknownToken');
  });

  test('checks a right again when the change has its turn', async () => {
    const { as, call, hostKey, idOf } = await newGame();
    await call('takeSeat', { playerId: await idOf('Ana') });
    const [claimed, late] = await Promise.all([as(null)('claimHost', { hostKey }), call('renewHostKey')]);
    expect([late.code, (await as(claimed.token)('readSeats')).you.host]).toEqual(['forbidden', true]);
  });

  test('refuses a watcher every operation that needs a seat', async () => {
    const { as } = await newGame();
    const guarded = Object.keys(GAME_OPERATIONS).filter(
      (name) => !/^(read|planUndo|takeSeat|claimHost)/.test(name),
    );
    for (const name of guarded) expect((await as(null)(name)).code, name).toBe('unknownToken');
  });

  test('pages its log, plans an undo, and shares its report', async () => {
    const { host, call, send } = await newGame();
    await send(ADD_SIDE);
    await send({ type: 'startGame' });
    const page = await call('readLog', { limit: 2 });
    const older = await call('readLog', { before: page.next });
    expect([page, older].map(({ entries }) => entries.map(({ seq }) => seq))).toEqual([[3, 2], [1]]);
    expect(await call('planUndo', 2)).toMatchObject({ alone: false, total: 2 });
    const { key } = await call('shareReport');
    expect(await host.rooms.readSharedReport(key)).toEqual(await call('readReport'));
    await call('unshareReport');
    expect((await host.rooms.readSharedReport(key)).code).toBe('noSuchReport');
  });

  test("opens the first release's export, and exports it again", async () => {
    const host = new TestHost(newStore());
    const file = JSON.parse(readFileSync('src/server/fixtures/0.1.0/export.json', 'utf8'));
    const { code, token } = await host.import(file);
    expect((await host.call(code, token, 'exportGame')).actions.slice(0, -1)).toEqual(file.actions);
  });

  test('keeps alert addresses with nothing to send them', async () => {
    const { as, askSeat, idOf } = await newGame();
    const [call, playerId] = [as((await askSeat('Ana')).token), await idOf('Ana')];
    const { alerts } = await call('setPlayerAlerts', playerId, { ntfy: { topic: 'quiet' } });
    expect([alerts[0].channel, (await call('testPlayerAlerts', playerId)).code]).toEqual([
      'ntfy',
      'noAlerts',
    ]);
  });

  test('tells its viewers when it is deleted', async () => {
    const { host, code, call } = await newGame();
    const { heard } = await host.watch(code, null);
    await call('deleteGame');
    expect([heard.at(-1), await host.rooms.find(code)]).toEqual(['deleted', undefined]);
  });

  test('leaves memory when idle, unless someone is watching it', async () => {
    const { host, code } = await newGame();
    const sizeLater = () => {
      host.now += 6 * 60_000;
      host.rooms.dropIdle();
      return host.rooms.size;
    };
    const { leave } = await host.watch(code, null);
    expect(sizeLater()).toBe(1);
    leave();
    expect(sizeLater()).toBe(0);
    expect((await host.rooms.find(code)).game.seq).toBe(1);
  });

  test('hashes as the first release did, and rolls every face and no other', () => {
    expect(hash('é🎲')).toBe(createHash('sha256').update('é🎲').digest('base64url'));
    expect([...new Set(Array.from({ length: 600 }, new TestHost().rollDie))].sort()).toEqual([
      1, 2, 3, 4, 5, 6,
    ]);
  });
});

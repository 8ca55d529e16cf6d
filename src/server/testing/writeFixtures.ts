/**
 * `npm run fixtures` writes a database, an export, sample games and their facts to `src/server/fixtures/VERSION`, for releases.test.ts.
 *
 * A released set is never rewritten: it stands for the games that clubs have on their disks. If a later release cannot
 * open it, that release needs a migration. `--replace` is only for a version that has not been released yet.
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { packCatalog } from '../../forces/packedCatalog.ts';
import { card } from '../../game/testing/cards.ts';
import { Rooms } from '../../room/rooms.ts';
import { buildApp } from '../app.ts';
import { SqliteStore } from '../store/sqlite.ts';
import { copyDatabase } from '../store/sqliteBackup.ts';
import { factsOf } from './releaseFacts.ts';
import { ablaze, firstPiece, richBattle } from './richBattle.ts';
import { sampleGames } from './sampleGames.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const target = join('src/server/fixtures', version);
if (existsSync(target) && !process.argv.includes('--replace')) {
  console.error(
    `${target} exists. If ${version} has not been released yet, use: npm run fixtures -- --replace`,
  );
  process.exit(1);
}

function playRounds() {
  const table = richBattle().do({ type: 'setReminders', minutes: [1, 2.5] });
  const [red, blue] = table.view.sides.map(({ id }) => id);
  table
    .do({ type: 'addObjective', objective: { kind: 'hold', name: 'the ford', points: 2 } })
    .do({ type: 'addObjective', objective: { kind: 'scan', points: 3, sideId: blue, secret: true } })
    .do({ type: 'setSupportPoints', points: { [red]: 5, [blue]: 5 } })
    .do({ type: 'chooseSupport', sideId: blue, hand: [{ cardId: 'lightStrike' }] })
    .initiative(4, 9);
  const moves = [{ unitId: table.unit('Anvil').id, move: { mode: 'ground' } }];
  table.wait(70).start('Ana').do({ type: 'markMoves', round: 1, moves }).finish('Ana').undo().redo();
  ablaze(table.wait(40))
    .do({ ...table.shot('Anvil', 'Kiln', { toHit: 11 }), rollRest: true }, 'Ana')
    .do({ type: 'takeDamage', unitId: table.unit('Tongs').id, damage: 5, rollRest: true })
    .do({ type: 'damagePiece', pieceId: firstPiece(table), damage: 1 })
    .do({ type: 'placeSmoke', launcherDamage: 2 })
    .wait(200)
    .toEnd()
    .do({ type: 'settleFires', round: 1, rollRest: true })
    .nextRound()
    .do({ type: 'pause' })
    .wait(3600)
    .toCombat();
  return table.do({ ...table.shot('Kiln', 'Anvil', { toHit: 10 }), rollRest: true }, 'Cy');
}

const table = playRounds();
const dir = mkdtempSync(join(tmpdir(), 'lancecall-'));
const store = new SqliteStore(join(dir, 'lancecall.db'));
const services = { store, now: () => table.now, rollDie: table.rollDie, nextTurn, build: '' };
const app = await buildApp(services);
const { code, token, hostKey } = await new Rooms(services, console.error).create(table.actions, 'Computer');

async function request(method: string, path: string, caller: string | null, payload?: object) {
  const headers = caller ? { authorization: `Bearer ${caller}` } : {};
  const response = await app.inject({ method, url: `/api/games/${path}`, headers, payload });
  if (response.statusCode >= 400) throw new Error(`${method} ${path}: ${response.body}`);
  return response.json();
}

const call = (method: string, path: string, caller: string | null, payload?: object) =>
  request(method, `${code}${path}`, caller, payload);

const tokens = { host: token, watcher: null };
for (const name of ['Ana', 'Cy']) {
  const seat = await call('POST', '/seats', null, { playerId: table.player(name).id });
  if (seat.requestId) await call('POST', `/seats/${seat.requestId}/approve`, token);
  tokens[name] = seat.token;
}
const command = { id: 'kept', type: 'finishTurn', turnId: table.turn('Ana').id };
const { seq } = await call('POST', '/commands', tokens.Ana, command);
await call('POST', '/commands', tokens.Ana, { id: 'undo', type: 'undo', seq });
await call('PUT', `/players/${table.player('Ana').id}/alerts`, tokens.Ana, {
  ntfy: { topic: 'made-up-topic' },
});

await call('PUT', '/catalog', token, { name: 'Club cards', cards: 1, data: packCatalog([card('Anvil')]) });

const callers = {};
for (const [name, caller] of Object.entries(tokens)) {
  const { you, alerts = [] } = await call('GET', '/seats', caller);
  callers[name] = {
    token: caller,
    playerIds: you?.playerIds ?? null,
    channels: alerts.map(({ channel }) => channel),
    facts: await factsOf((path) => call('GET', path, caller)),
  };
}
const reportKey = (await call('POST', '/report/link', token)).key;
const catalog = await call('GET', '/catalog', token);
const facts = { catalog, now: table.now, code, hostKey, reportKey, sentByAna: { command, seq }, callers };
const exported = await call('GET', '/export', token);

rmSync(target, { recursive: true, force: true });
mkdirSync(target, { recursive: true });
copyDatabase(join(dir, 'lancecall.db'), join(target, 'lancecall.db'));

const { games, missing } = sampleGames();
const samples = [];
for (const actions of games) {
  table.now = actions.at(-1).at;
  const file = { ...exported, actions };
  const imported = await request('POST', 'import', null, file);
  const read = (path) => request('GET', `${imported.code}${path}`, imported.token);
  samples.push({ now: table.now, file, facts: await factsOf(read) });
}
if (missing.length > 0) console.log(`No sample game has these events: ${missing.join(', ')}`);

await app.close();
await store.close();
writeFileSync(join(target, 'samples.json.gz'), gzipSync(JSON.stringify(samples)));
writeFileSync(join(target, 'export.json'), JSON.stringify(exported));
writeFileSync(join(target, 'facts.json'), `${JSON.stringify(facts, null, 1)}\n`);
rmSync(dir, { recursive: true });
console.log(`Wrote ${target}`);

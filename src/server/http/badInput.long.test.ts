import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../common/refusal.ts';
import { readForce } from '../../forces/read.ts';
import { FILES, HEADER, workbook } from '../../forces/testing/files.ts';
import { standingSince } from '../../game/engine/history/timeline.ts';
import { advance, NO_GAME } from '../../game/game.ts';
import { planUndo } from '../../game/log.ts';
import { battleReport } from '../../game/report/report.ts';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { chooserOf, playScript, randomCommand, runs, scripts } from '../../game/testing/randomGame.ts';
import { readGameFile } from '../../game/testing/readGameFile.ts';
import { choicesOf } from '../testing/load.ts';
import { mutateBytes, mutateJson } from '../testing/mutate.ts';
import { ablaze, richBattle } from '../testing/richBattle.ts';
import { seatEveryRole } from '../testing/roles.ts';
import { testServer } from '../testing/server.ts';

const seeds = (count) =>
  fc.array(fc.noBias(fc.noShrink(fc.integer({ min: 1, max: 2 ** 31 - 2 }))), {
    minLength: count,
    maxLength: count,
  });

test('a damaged command or frame is carried out or refused, and a refused one changes nothing', async () => {
  const server = await testServer();
  const otherGame = await server.createGame();
  const outcomes = new Set();
  const property = fc.asyncProperty(seeds(200), async (script) => {
    const table = ablaze(richBattle());
    const { game } = await seatEveryRole(server, table, otherGame);
    const socket = await game.connect();
    for (const seed of script) {
      const chooser = chooserOf(table.game, seed);
      const good = { id: `c${seed}`, ...randomCommand(chooser).command };
      const bytes = chooser.between(0, 3)
        ? Buffer.from(JSON.stringify(mutateJson(good, chooser)))
        : mutateBytes(Buffer.from(JSON.stringify(good)), chooser);
      const { error } = chooser.pick([true, false])
        ? await socket.ask(bytes.toString())
        : (await game.request('POST', '/commands', game.token, bytes)).body;
      const added = await server.store.readActions(game.code, table.game.seq);
      for (const action of added) table.record(action);
      outcomes.add(error?.code ?? 'accepted');
      expect(error?.code, bytes.toString()).not.toBe('unavailable');
      if (error) expect(added).toEqual([]);
    }
    expect((await socket.settled()).view).toEqual(await game.view());
    const body = (await game.request('GET', '/export')).body;
    expect((await server.request('POST', '/api/games/import', { body })).body.error).toBeUndefined();
  });
  await fc.assert(property, runs(4));
  expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'malformed']));
});

test('bytes that are no frame at all cost their sender the socket, and nobody else anything', async () => {
  const game = await (await testServer()).createGame();
  const bystander = await game.connect();
  const property = fc.asyncProperty(fc.uint8Array({ minLength: 1 }), async (noise) => {
    const { ws } = await game.connect();
    ws._socket.end(noise);
    await new Promise((resolve) => ws.once('close', resolve));
  });
  await fc.assert(property, runs(30));
  expect(await bystander.ask({ id: 'a', type: 'startGame' })).toMatchObject({ seq: 2 });
});

test('a damaged force file gives a force or a refusal', async () => {
  const row = ['Heron', 'Alpha', 'BM', 1, '12"', '2/1/0', 1, 3, 2, 'ENE', 4, 19];
  const files = [
    ...Object.values(FILES).map((text) => Buffer.from(text)),
    workbook([HEADER.split(','), row]),
  ];
  const outcomes = new Set();
  const property = fc.asyncProperty(seeds(1), fc.constantFrom(...files), async ([seed], file) => {
    const choices = choicesOf(seed);
    const isJson = file.toString().startsWith('{"');
    const input =
      isJson && choices.between(0, 3)
        ? JSON.stringify(mutateJson(JSON.parse(file.toString()), choices))
        : mutateBytes(file, choices);
    const result = await readForce(input);
    outcomes.add(result instanceof Refusal);
    expect(result instanceof Refusal ? result.message : result.force.lances).not.toHaveLength(0);
  });
  await fc.assert(property, runs(1500));
  expect(outcomes.size).toBe(2);
});

/** Mostly it is one event that is damaged, of any kind alike, with little after it that could give the damage away. */
function damagedFile(actions, choices) {
  const { pick } = choices;
  if (pick([true, false, false, false])) return mutateJson(toGameFile(actions), choices);
  const events = actions.flatMap((action) => action.events);
  const type = pick([...new Set(events.map((event) => event.type))]);
  const victim = pick(events.filter((event) => event.type === type));
  const { seq } = actions.find((action) => action.events.includes(victim));
  const damage = (event) => (event === victim ? mutateJson(event, choices) : event);
  const kept = actions.slice(0, seq + pick([0, 0, 3, Infinity]));
  return toGameFile(kept.map((action) => ({ ...action, events: action.events.map(damage) })));
}

/** All that a table would do with a game that it has imported. */
function useEverything(table, seed) {
  const look = (at) =>
    JSON.stringify([at.view, at.viewAs('watcher'), at.log(), battleReport(at.game, at.now)]);
  look(table);
  for (const { seq } of standingSince(table.game, 0)) {
    planUndo(table.game, seq, []);
    const fork = table.fork();
    if (fork.attempt({ type: 'undo', seq }) instanceof Refusal) continue;
    look(fork);
    look(fork.redo());
  }
  for (const fork = table.fork(); fork.view.redo; ) look(fork.redo());
  for (const fork = table.fork(); fork.view.undo; ) fork.undo();
  for (let step = 0; step < 10 && table.view.phase !== 'over'; step++) {
    const chooser = chooserOf(table.game, seed + step);
    table.rollDie = () => chooser.between(1, 6);
    table.attempt(randomCommand(chooser).command);
  }
  look(table);
}

test('a damaged game file is refused, or else can be viewed, reported, undone and played on', () => {
  const outcomes = new Set();
  const property = fc.property(scripts(80), seeds(30), (script, damages) => {
    const played = playScript(script);
    for (const seed of damages) {
      const actions = readGameFile(damagedFile(played.actions, choicesOf(seed)), played.now, () => 3);
      outcomes.add(actions instanceof Refusal);
      if (actions instanceof Refusal) continue;
      useEverything(Object.assign(played.fork(), { actions, game: actions.reduce(advance, NO_GAME) }), seed);
    }
  });
  fc.assert(property, runs(30));
  expect(outcomes.size).toBe(2);
});

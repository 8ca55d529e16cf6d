import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { battle } from '../../game/testing/battle.ts';
import { fight } from '../../game/testing/scenarioBattle.ts';
import { openTab } from '../platform/testing/tab.ts';
import { Outbox } from './outbox.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ATTACK = { type: 'attack', round: 1, attacker: { unitId: 'u1' }, target: { unitId: 'u2' } };
const DONE = { type: 'finishTurn', turnId: 't1' };
const ROLL_DUE = { code: 'rollDue', message: 'A critical roll is due.' };

let games = 0;

function newTab(game = battle({ red: [3, 2], blue: [4] })) {
  const code = `GAME${games++}`;
  const { kept, hear } = openTab();
  const open = () => new Outbox(code, () => game.view);
  const outbox = open();
  const sent = [];
  return {
    game,
    outbox,
    sent,
    reopen: open,
    connect: () => outbox.connect((message) => sent.push(message)),
    /** Has the game decide on all that comes. */
    deliver() {
      const queue = [];
      outbox.connect((message) => queue.push(message));
      for (const { id, ...command } of queue) {
        const code = game.refusal(command);
        if (code === 'accepted') outbox.accepted(id, game.view.seq);
        else outbox.refused(id, { code, message: code });
      }
      outbox.connect(null);
    },
    otherTabLeaves(lists) {
      for (const [name, list] of Object.entries(lists))
        kept.set(`lancecall.${name}.${code}`, JSON.stringify(list));
      hear('storage');
    },
  };
}

const types = (commands) => commands.map(({ type }) => type);
const codes = (outbox) => outbox.refusals.map(({ error }) => error.code);

test('a command in flight goes again under its id after a reconnect, and its refusal is heard', async () => {
  const { outbox, sent, connect } = newTab();
  connect();
  const answer = outbox.add({ type: 'pause' });
  outbox.connect(null);
  connect();
  expect(sent).toEqual([sent[0], sent[0]]);
  outbox.refused(sent[0].id, { code: 'alreadyPaused', message: 'The game is paused already.' });
  expect([await answer, outbox.commands, outbox.refusals]).toEqual([false, [], []]);
});

test.each([true, false])(
  'a tap that another tab has delivered is waited for no longer (%s)',
  async (taken) => {
    const { outbox, sent, connect, otherTabLeaves } = newTab();
    connect();
    const answer = outbox.add(DONE);
    outbox.connect(null);
    otherTabLeaves({ outbox: [], accepted: taken ? [{ id: sent[0].id, seq: 7 }] : [] });
    connect();
    expect([await Promise.race([answer, 'still waiting']), sent.length]).toEqual([taken, 1]);
  },
);

test('a command that another tab has left unsent goes out, once that tab has had its chance', () => {
  const { sent, connect, otherTabLeaves } = newTab();
  connect();
  otherTabLeaves({ outbox: [{ id: 'left', command: { type: 'pause' } }] });
  expect(sent).toEqual([]);
  vi.runAllTimers();
  expect(sent).toEqual([{ id: 'left', type: 'pause' }]);
});

test('what became of a tracked command is known after a reload', () => {
  const { outbox, connect, reopen } = newTab();
  connect();
  for (const id of ['taken', 'refused', 'unanswered']) outbox.addTracked(id, ATTACK);
  outbox.accepted('taken', 7);
  outbox.refused('refused', ROLL_DUE);
  expect(['taken', 'refused', 'unanswered'].map((id) => reopen().fateOf(id))).toEqual([
    7,
    'dropped',
    'waiting',
  ]);
});

test('offline, a second Give counts, and a second go at adding a player does not', async () => {
  const { game, outbox, deliver } = newTab();
  const { id: sideId, players } = game.side('Red');
  const give = { type: 'giveLances', fromId: players[0].id, toId: players[1].id, lances: 1 };
  const add = { type: 'addPlayer', sideId, name: 'Flo', lances: 2 };
  const answers = [add, give, give, add].map((command) => outbox.add(command));
  deliver();
  expect(game.side('Red').players.map(({ lances }) => lances)).toEqual([1, 4, 2]);
  expect(await Promise.all(answers)).toEqual([true, true, true, true]);
});

function refusedAttack() {
  const tab = newTab();
  tab.outbox.addTracked('hit', ATTACK);
  void tab.outbox.add(DONE);
  void tab.outbox.add({ type: 'setReminders', minutes: [] });
  tab.connect();
  tab.outbox.refused('hit', ROLL_DUE);
  return tab;
}

test('a Done waits behind a refused attack, while what does not rely on it goes on', () => {
  const { sent, reopen } = refusedAttack();
  expect(types(sent)).toEqual(['attack', 'setReminders']);
  expect(reopen().refusals).toMatchObject([{ id: 'hit', error: ROLL_DUE, waiting: [{ command: DONE }] }]);
});

test.each([
  [
    'put right',
    (outbox) => outbox.addTracked('again', ATTACK, { replaces: 'hit' }),
    ['attack', 'finishTurn'],
  ],
  ['given up', (outbox) => outbox.dismiss('hit'), ['finishTurn']],
  ['given up with what waits', (outbox) => outbox.abandon('hit'), []],
])('a refusal ends when it is %s', (_how, deal, queued) => {
  const { outbox } = refusedAttack();
  deal(outbox);
  expect([types(outbox.commands), outbox.refusals]).toEqual([['setReminders', ...queued], []]);
});

test('a Done behind two refused attacks waits for both', () => {
  const { outbox, connect } = newTab();
  for (const id of ['first', 'second']) outbox.addTracked(id, ATTACK);
  void outbox.add(DONE);
  connect();
  for (const id of ['first', 'second']) outbox.refused(id, ROLL_DUE);
  outbox.dismiss('first');
  expect(outbox.commands).toEqual([]);
  outbox.dismiss('second');
  expect(outbox.commands).toEqual([DONE]);
});

test('a Done behind an attack that is refused a second time goes on waiting', () => {
  const { outbox, sent } = refusedAttack();
  outbox.addTracked('again', ATTACK, { replaces: 'hit' });
  outbox.accepted(sent.at(-1).id, 2);
  outbox.refused('again', ROLL_DUE);
  expect(outbox.refusals).toMatchObject([{ id: 'again', waiting: [{ command: DONE }] }]);
});

test("a Pause is dropped after someone else's turn, and not after one's own", () => {
  for (const own of [true, false]) {
    const { game, outbox, deliver } = newTab(
      battle({ red: [3], blue: [3] })
        .do({ type: 'startGame' })
        .initiative(4, 9),
    );
    const done = { type: 'finishTurn', turnId: game.view.turns[0].id };
    if (own) void outbox.add(done);
    void outbox.add({ type: 'pause' });
    if (!own) game.do(done);
    deliver();
    expect([game.view.clock.state, codes(outbox)]).toEqual(own ? ['paused', []] : ['running', ['playedOn']]);
  }
});

test('an old Resume does not end a later pause', () => {
  const { game, outbox, deliver } = newTab();
  game.do({ type: 'startGame' }).do({ type: 'pause' });
  void outbox.add({ type: 'resume' });
  game.do({ type: 'resume' }).wait(5).do({ type: 'pause' });
  deliver();
  expect([game.view.clock.state, codes(outbox)]).toEqual(['paused', ['playedOn']]);
});

test("a teammate's roll stands, unless the person insists on their own", () => {
  const { game, outbox, deliver } = newTab();
  const sideId = game.do({ type: 'startGame' }).side('Red').id;
  void outbox.add({ type: 'setInitiative', round: 1, rolls: { [sideId]: 9 } });
  game.initiative(5);
  deliver();
  expect([game.view.initiative.rolls[sideId], codes(outbox)]).toEqual([5, ['alreadyRolled']]);
  outbox.insist(outbox.refusals[0].id);
  deliver();
  expect([game.view.initiative.rolls[sideId], codes(outbox)]).toEqual([9, []]);
});

test('a list that someone else has emptied is told as none', () => {
  const { game, outbox, deliver } = newTab();
  void outbox.add({ type: 'setReminders', minutes: [7] });
  game.do({ type: 'setReminders', minutes: [] });
  deliver();
  expect(outbox.refusals[0].error.message).toBe('Changed since you saw it: minutes (now none).');
});

test('a late answer to who holds an objective replaces its own earlier one, but asks about that of another', () => {
  const hill = { kind: 'hold', name: 'hill', points: 2 };
  const { game, outbox, deliver } = newTab(fight({ objectives: [hill] }).round());
  const [red, blue] = game.view.sides.map(({ id }) => id);
  const held = { type: 'holdObjective', objectiveId: game.view.scenario.objectives[0].id, round: 1 };
  const holder = () => game.view.scenario.objectives[0].holders[1];
  void outbox.add({ ...held, sideId: blue });
  void outbox.add({ ...held, sideId: red });
  deliver();
  expect([holder(), outbox.refusals]).toEqual([red, []]);

  void outbox.add({ ...held, sideId: null });
  game.do({ ...held, sideId: blue });
  deliver();
  expect(holder()).toBe(blue);
  expect(outbox.refusals[0].error.message).toBe('Changed since you saw it: holder (now Blue).');
});

test('a value that someone else has changed is replaced only after asking', () => {
  const { game, outbox, deliver } = newTab();
  void outbox.add({ type: 'setSettings', name: 'Mine' });
  void outbox.add({ type: 'setSettings', roundLimit: 4 });
  void outbox.add({ type: 'setSettings', roundLimit: 5 });
  game.do({ type: 'setSettings', name: 'Theirs' });
  deliver();
  expect(game.view.settings).toMatchObject({ name: 'Theirs', roundLimit: 5 });
  expect(outbox.refusals).toMatchObject([
    { error: { message: 'Changed since you saw it: name (now "Theirs").' } },
  ]);
  outbox.insist(outbox.refusals[0].id);
  deliver();
  expect([game.view.settings.name, outbox.refusals]).toEqual(['Mine', []]);
});

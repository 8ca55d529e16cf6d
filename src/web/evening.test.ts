/** Whatever is tapped, lost, reloaded or undone in an evening, the app and the table do not part in silence. */
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { readClock } from '../game/clock/time.ts';
import { standingSince } from '../game/engine/history/timeline.ts';
import { allPlayers } from '../game/engine/lookup.ts';
import { battleReport } from '../game/report/report.ts';
import { runs } from '../game/testing/randomGame.ts';
import { comingSteps } from '../game/turns/steps.ts';
import { markedOf } from '../game/units/status.ts';
import { viewOf } from '../game/view.ts';
import { draftsOf, isUnfinished } from './screens/combat/drafts/draft.ts';
import { newDraft } from './screens/combat/drafts/shots.ts';
import { rollAndSend } from './testing/deeds.ts';
import { Evening } from './testing/evening.ts';

await vi.hoisted(async () => (await import('./platform/testing/tab.ts')).openTab());
vi.mock('./platform/router.ts', () => ({}));
vi.mock('./platform/build.ts', () => ({ OWN_BUILD: undefined, HAS_SERVER: true, moveToBuild() {} }));
vi.mock('./platform/worker.ts', () => ({ hasWorker: false }));
vi.mock('./kit/overlays/toast.tsx', () => ({ toast: vi.fn() }));

// A session's clock then moves only with the room's.
vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
afterAll(() => void vi.useRealTimers());

const STEPS = 600;
const STEPS_BETWEEN_CHECKS = 75;

/** What has come up in the evenings, so that the checks are known to have had something to check. */
const met = new Set<string>();

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const standingSeqs = (game) => new Set(standingSince(game, 0).map(({ seq }) => seq));

function everyTapCountsOnceOrIsVisiblyRefused({ phones }) {
  for (const { taps, session } of phones) {
    const waiting = session.outbox.refusals.flatMap((refusal) => refusal.waiting.map(({ id }) => id));
    if (waiting.length > 0) met.add('waiting');
    for (const tap of taps) {
      const unsent = Boolean(tap.told) || waiting.includes(tap.id);
      // A value whose answer was lost, and that someone has replaced since, is asked about like any other.
      if (tap.told === 'changedMeanwhile' && tap.seqs.length === 1) continue;
      expect(tap.seqs.length, JSON.stringify(tap)).toBe(unsent ? 0 : 1);
      met.add(tap.told ?? tap.command.type);
    }
  }
}

function countsAreWhatWasMeant({ phones, room, first }) {
  const stands = standingSeqs(room.game);
  const counted = phones.flatMap(({ taps }) => taps).filter(({ seqs }) => stands.has(seqs[0]));
  const meantFor = (id) => sum(counted.map(({ meant }) => meant[id] ?? 0));
  const { battle } = room.game;
  for (const { id, lances, force } of allPlayers(battle)) {
    const began = allPlayers(first.battle).find((player) => player.id === id)?.lances ?? 0;
    if (force.length === 0) expect(lances).toBe(began + meantFor(id));
  }
  for (const { id } of battle.sides) expect(battle.field.victoryPoints[id] ?? 0).toBe(meantFor(id));
  for (const { session } of phones) expect(session.view.sides).toEqual(viewOf(room.game, [], 0).sides);
}

function paperAddsUpToTheStandingHits({ phones, room }) {
  const attacks = standingSince(room.game, 0)
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'attackMade');
  for (const { playerId, paper, rubbedOut } of phones) {
    const hits = attacks.filter(({ target }) => target.playerId === playerId && !target.unitId);
    expect(sum([...paper.values()])).toBe(sum(hits.map(({ damage }) => damage)));
    if (rubbedOut > 0) met.add('rubbed out');
  }
}

function peopleHearOfWhatOthersUndo({ phones, room, host }) {
  const stands = standingSeqs(room.game);
  const { actions } = host.store.games.get(room.code);
  for (const { taps } of phones) {
    for (const tap of taps.filter(({ seqs: [seq] }) => actions[seq - 1]?.undoable && !stands.has(seq))) {
      const undo = actions.findLast(({ events }) => events.some(({ seqs }) => seqs?.includes(tap.seqs[0])));
      const own = taps.some(({ seqs }) => seqs.includes(undo.seq));
      const madeAgain = taps.some(
        ({ command, seqs }) => command.type === tap.command.type && seqs[0] > undo.seq,
      );
      expect(own || madeAgain || tap.toldOfUndo || tap.told !== undefined, JSON.stringify(tap)).toBe(true);
      if (tap.toldOfUndo) met.add('told of an undo');
    }
  }
}

/** The report, with the clocks that the screens show and that later reports are made from. */
function timesOf({ room, host }) {
  const { elapsedMs } = readClock(room.game.clock, room.game.battle.reminderMinutes, host.now);
  const turns = viewOf(room.game, [], host.now).turns.map(({ id, playerId, calledAtMs, startedAtMs }) => ({
    id,
    playerId,
    waitedMs: (startedAtMs ?? elapsedMs) - calledAtMs,
    playedMs: startedAtMs === null ? null : elapsedMs - startedAtMs,
  }));
  return { report: battleReport(room.game, host.now).times, turns };
}

async function undoAndRedoChangeNoTime(evening) {
  const { room, host, chance, first } = evening;
  const phone = chance.pick(evening.phones);
  const turn = chance.pick(phone.session.view.turns);
  if (turn) await evening.alone(phone, { type: chance.pick(['startTurn', 'finishTurn']), turnId: turn.id });
  const { seq } = room.game.standing.action;
  if (seq <= first.seq) return;
  host.now += 21_000;
  const before = timesOf(evening);
  const thinkingMs = chance.pick([0, 30_000]);
  expect(await evening.alone(phone, { type: 'undo', seq })).toBe(true);
  const between = timesOf(evening).turns;
  host.now += thinkingMs;
  expect(await evening.alone(phone, { type: 'redo', seq })).toBe(true);
  const after = timesOf(evening);
  if (thinkingMs === 0) expect(after.report).toEqual(before.report);

  // The time in between counts only for a turn that the undo has left as it was.
  const leftAlone = before.turns.filter((each) => between.some((other) => isDeepStrictEqual(other, each)));
  const runningOn = thinkingMs > 0 ? leftAlone.map(({ playerId }) => playerId) : [];
  const others = (list) =>
    list.filter(({ playerId }) => !runningOn.includes(playerId)).map(({ id, ...times }) => times);
  expect(others(after.report.players)).toEqual(others(before.report.players));
  expect(others(after.turns)).toEqual(others(before.turns));
}

function checkAction({ room }, phone, tap, before) {
  const { command } = tap;
  if (command.type === 'movePlayer') {
    const placeIn = (game) =>
      comingSteps(viewOf(game, [], 0)).findIndex((step) =>
        step.some(({ playerId }) => playerId === command.playerId),
      );
    expect(placeIn(room.game), '▲ has delayed its player').toBeLessThanOrEqual(placeIn(before));
    expect(placeIn(room.game) < 0).toBe(placeIn(before) < 0);
    if (placeIn(room.game) < placeIn(before)) met.add('moved up');
  }
  if (['pause', 'endPhase'].includes(command.type)) {
    const own = phone.taps.flatMap(({ seqs }) => seqs);
    const unseen = standingSince(before, tap.sawSeq + 1).filter(({ seq }) => !own.includes(seq));
    expect(unseen.flatMap(({ events }) => events).filter(({ finished }) => finished)).toEqual([]);
  }
  if (command.type === 'finishTurn') {
    const ahead = phone.session.outbox.refusals.filter(({ id }) => tap.behind.includes(id));
    expect(
      ahead.filter(({ tracked }) => tracked),
      'Done has overtaken a refused attack',
    ).toEqual([]);
  }
}

async function playEvening(seed) {
  const evening = await Evening.begin(seed, checkAction);
  for (let step = 1; step <= STEPS; step++) {
    await evening.step();
    if (step % STEPS_BETWEEN_CHECKS > 0) continue;
    await evening.gather();
    everyTapCountsOnceOrIsVisiblyRefused(evening);
    countsAreWhatWasMeant(evening);
    paperAddsUpToTheStandingHits(evening);
    peopleHearOfWhatOthersUndo(evening);
    await undoAndRedoChangeNoTime(evening);
    // A table closes a round together, once everyone has marked their hits.
    const [phone] = evening.phones;
    await evening.gather();
    if (phone.session.view.phase === 'end')
      await evening.alone(phone, { type: 'nextRound', round: phone.session.view.round });
  }
  evening.close();
}

test('taps count once or are visibly refused, counts and paper add up, and neither Undo nor ▲ costs anyone time', async () => {
  const seeds = fc.noBias(fc.noShrink(fc.integer({ min: 1, max: 2 ** 31 - 2 })));
  await fc.assert(fc.asyncProperty(seeds, playEvening), runs(12));
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...['attack', 'giveLances', 'changeLances', 'rollBack', 'redo', 'nextRound'],
      ...['playedOn', 'alreadyRolled', 'changedMeanwhile', 'waiting', 'withdrawn'],
      ...['rubbed out', 'told of an undo', 'moved up'],
    ]),
  );
});

test('a hit that comes to need a critical roll is asked for again after a reload, and Done waits for it', async () => {
  const evening = await Evening.begin(2, checkAction);
  const [ana, bo, cy] = evening.phones;
  await evening.alone(ana, { type: 'pickOrder', round: 1, order: ana.session.view.order });
  await evening.alone(ana, { type: 'endPhase', round: 1, phase: 'movement' });
  await evening.gather();
  const [unitId] = ana.session.view.sides[1].players[0].force[0].unitIds;
  const nines = { between: () => 9 };
  const hitForTwo = (phone) =>
    rollAndSend(phone, nines, {
      ...newDraft(phone.session.view, 'paper', phone.playerId),
      target: { unitId },
      attack: { range: 'short', damageValue: 2 },
    });
  const bosTurn = () => ana.session.view.turns.find(({ playerId }) => playerId === bo.playerId);

  bo.wire.cut();
  hitForTwo(bo);
  bo.tap(() => bo.session.send({ type: 'finishTurn', turnId: bosTurn().id }));
  hitForTwo(cy);
  await cy.catchUp();
  await evening.gather();
  bo.reload(evening.kept);
  await evening.gather();
  expect(bo.session.outbox.refusals).toMatchObject([
    { error: { code: 'rollDue' }, waiting: [{ command: { type: 'finishTurn' } }] },
  ]);

  rollAndSend(bo, nines, draftsOf(bo.session).find(isUnfinished));
  await evening.gather();
  expect(markedOf(ana.session.view.units[unitId])).toMatchObject({ lostArmor: 3, lostStructure: 1 });
  expect([bosTurn(), bo.session.outbox.refusals]).toEqual([undefined, []]);
  evening.close();
});

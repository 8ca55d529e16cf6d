/** Nothing that an outsider can ask tells what a side hides. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../common/refusal.ts';
import { standingSince } from './engine/history/timeline.ts';
import { WATCHER, whoIs } from './engine/rights.ts';
import { planUndo } from './log.ts';
import { rematchOf } from './rematch.ts';
import { battleReport } from './report/report.ts';
import { hidesSomething } from './roster/secrets.ts';
import { battle, fiveAgainstEight } from './testing/battle.ts';
import { card, lance, SOME_CARDS, SOME_FORMATIONS, SOME_PILOTS } from './testing/cards.ts';
import { MOVES } from './testing/moves.ts';
import { chooserOf, randomCommand, runs } from './testing/randomGame.ts';
import { someObjective } from './testing/scenarioMoves.ts';
import { randomHand } from './testing/supportMoves.ts';

const reserve = (name, ...units) => ({ ...lance(name, ...units), reserve: true });
const many = (count) => lance('Horde', ...Array(count).fill('Gnat'));
const addForce = (game, name, ...lances) => ({ type: 'addForce', playerId: game.player(name).id, lances });

/** Any edit to what Blue hides. A player's first cards would replace a typed count, which everyone sees. */
function hiddenEdit(game, { pick, between }) {
  const { id: sideId, players, secretObjectives = [] } = game.game.battle.sides[1];
  const holder = pick(
    players.filter(({ force, lances }) => lances === 0 || force.some((one) => !one.reserve)),
  );
  const hidden = pick(players.flatMap(({ force }) => force).filter((one) => one.reserve));
  const unitId = hidden && pick(hidden.unitIds);
  const cards = Array.from({ length: between(1, 4) }, () => pick(SOME_CARDS));
  const name = `Hidden ${between(1, 99)}`;
  const objectiveId = pick(secretObjectives)?.id;
  const objective = { ...someObjective(chooserOf(game.game, between(1, 999))), name, sideId, secret: true };
  return pick([
    { type: 'addObjective', objective },
    pick([
      { type: 'editObjective', objectiveId, objective },
      { type: 'removeObjective', objectiveId },
    ]),
    { type: 'holdObjective', objectiveId, round: between(1, 2), sideId },
    { type: 'countObjective', objectiveId, sideId, by: 1 },
    { type: 'editSide', sideId, secret: pick([null, { name, color: '#123456' }]) },
    { type: 'addForce', playerId: holder?.id, lances: [reserve(name, ...cards)] },
    { type: 'addUnits', lanceId: hidden?.id, units: lance('', ...cards).units },
    { type: 'editLance', lanceId: hidden?.id, name },
    { type: 'editLance', lanceId: hidden?.id, formation: pick(SOME_FORMATIONS) },
    { type: 'editUnit', unitId, ...pick(SOME_PILOTS) },
    { type: 'assignBonus', round: game.view.round, lanceId: hidden?.id, holders: [{ unitId }] },
    { type: 'nameQuarry', unitId, quarryId: game.unit('Lantern')?.id },
    { type: 'removeLance', lanceId: hidden?.id },
    { type: 'removeUnit', unitId },
    { type: 'loadBombs', unitId, bombs: ['cluster'] },
    { type: 'regroupUnit', unitId, newLance: name },
    { type: 'editUnit', unitId, tag: pick(['A1', 'D1', 'E1', 'F2']) },
    { type: 'correctUnit', unitId, condition: { effects: pick([['destroyed'], ['crewStunned']]) } },
  ]);
}

function afterHiddenEdit(game, chooser) {
  for (;;) {
    const edited = game.fork();
    edited.rollDie = () => chooser.between(1, 6);
    const accepted = !(edited.attempt(hiddenEdit(game, chooser)) instanceof Refusal);
    if (accepted && hidesSomething(edited.game.battle.sides[1])) return edited;
  }
}

/**
 * Blue takes a hand that differs between the games in all but one card, which it may play against a card of Red's.
 * The games stay as they are where the host is refused any of that.
 */
function afterSupport(games, chooser) {
  const { sides, round, phase } = games[0].game.battle;
  const [red, blue] = sides.map(({ id, players }) => ({ sideId: id, playerId: players[0]?.id }));
  const cover = chooser.pick([undefined, { cardId: 'heavyCover', roll: chooser.between(2, 12) }]);
  const steps = [
    () => ({
      type: 'setSupportPoints',
      points: { [red.sideId]: 40 + round, [blue.sideId]: 40 + (games[0].game.seq % 99) },
    }),
    () => ({
      type: 'chooseSupport',
      sideId: blue.sideId,
      hand: [...randomHand(chooser), ...(cover ? [{ cardId: cover.cardId }] : [])],
    }),
    () => ({ type: 'chooseSupport', sideId: red.sideId, hand: [{ cardId: 'strafing' }] }),
    () => ({ type: 'declareSupport', round, playerId: red.playerId, cardId: 'strafing' }),
    ({ view }) => ({
      type: 'answerSupport',
      playedId: Object.keys(view.support.played).at(-1),
      playerId: blue.playerId,
      cover,
    }),
  ].slice(0, phase === 'combat' ? chooser.between(3, 5) : 2);
  const forks = games.map((game) => game.fork());
  const accepted = forks.every((game) =>
    steps.every((step) => !(game.attempt(step(game)) instanceof Refusal)),
  );
  return accepted ? forks : games;
}

/** In Combat, the same gun of Blue's plots another shot in each game. None is due before the games end. */
function afterPlot(games, { pick, between }) {
  const { round, sides, units } = games[0].game.battle;
  const attacker = { playerId: sides[1].players[0]?.id, paper: {} };
  const enemyId = sides[0].players.flatMap(({ force }) => force).find((one) => !one.reserve)?.unitIds[0];
  const spotter = pick([undefined, { probe: true }]);
  const aim = () =>
    pick([
      { point: `Point ${between(1, 3)}`, spotter, prePlotted: pick([true, false]) },
      { point: `Point ${between(1, 3)}`, shell: 'homing' },
      ...(units[enemyId]
        ? [{ counterBattery: { target: { unitId: enemyId }, shellsSeen: between(1, 5) } }]
        : []),
    ]);
  const forks = games.map((game) => game.fork());
  const plot = () => ({
    type: 'plotShell',
    round,
    attacker,
    gun: 'ARTAIS',
    rounds: between(70, 99),
    ...aim(),
  });
  return forks.every((game) => !(game.attempt(plot()) instanceof Refusal)) ? forks : games;
}

function allSeenOf(game, outcome) {
  const recent = standingSince(game.game, 0).slice(-6);
  return JSON.stringify({
    answer: outcome instanceof Refusal ? outcome : game.game.seq,
    view: game.viewAs('watcher'),
    log: game.log('watcher').slice(-8),
    rematch: rematchOf(game.game, whoIs(WATCHER, game.game.battle, game.game.access), false),
    plans: recent.map(({ seq }) => planUndo(game.game, seq, [])),
  });
}

/** What an outsider might send besides the usual moves, to learn something from the answer. */
function probe(game, { pick, between }) {
  const { sides, units, owedHits } = game.game.battle;
  const players = sides.flatMap((side) => side.players);
  const objectiveId = pick(sides[1].secretObjectives ?? [])?.id;
  const held = { playerId: pick(sides[1].players)?.id, ...pick(sides[1].hand ?? []) };
  return pick([
    { type: 'layMinefield', ...held },
    { type: 'removeObjective', objectiveId },
    { type: 'revealObjective', sideId: pick(sides).id, objectiveId },
    { type: 'countObjective', objectiveId, sideId: sides[1].id, by: 1 },
    { type: 'editUnit', unitId: pick(Object.keys(units)), tag: pick(['A1', 'D1', 'E1', 'F2']) },
    { type: 'addForce', playerId: pick(players).id, lances: [lance('Probe', 'Gnat')] },
    { type: 'undo', seq: game.game.seq - between(0, 5) },
    { type: 'editSide', sideId: sides[1].id, name: `Cover ${between(1, 3)}` },
    { type: 'removeSide', sideId: pick(sides).id },
    { type: 'finishHit', hitId: pick(Object.keys(owedHits)), rollRest: true },
  ]);
}

/** What the host does in plain sight, so that hits are owed, and units leave the table with their tags and their hits. */
function openPlay(_game, chooser) {
  const shown = chooser.view.sides[1].players.flatMap(({ force }) => force);
  const unitId = chooser.pick(Object.keys(chooser.view.units));
  const { attack, startGame, setInitiative, finishTurn, endPhase, nextRound } = MOVES;
  const moves = { attack, startGame, setInitiative, finishTurn, endPhase, nextRound };
  return chooser.pick([
    { type: 'editLance', lanceId: chooser.pick(shown)?.id, reserve: chooser.between(0, 2) === 0 },
    { type: 'takeDamage', unitId, damage: chooser.between(1, 6), oweRest: true },
    ...Array(3).fill(randomCommand(chooser, moves).command ?? { type: 'pause' }),
  ]);
}

test('two games that differ only in what Blue hides answer an outsider alike', () => {
  const seen = { accepted: 0, refused: 0 };
  const done = new Set();
  const seeds = fc.array(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })), {
    minLength: 70,
    maxLength: 70,
  });
  const property = fc.property(seeds, (seeds) => {
    const start = battle(
      { red: [2, 1], blue: [1, 1, 0], green: [1] },
      { settings: { pilotAbilities: true, formations: true } },
    )
      .bring('Ana', lance('Line', 'Lantern'))
      .bring('Cy', lance('Anvil', 'Kiln', 'Tongs'), lance('Hammer', 'Mallet', 'Maul'));
    start.do({ type: 'editLance', lanceId: start.lance('Hammer').id, reserve: true });
    let games = [start, start.fork()];
    for (const seed of seeds) {
      // With no card in sight, a secret name alone does not keep the side's players from being removed.
      if (Object.keys(games[0].viewAs('watcher').units).length === 0) break;
      const chooser = chooserOf(games[seed % 2].game, seed);
      if (chooser.between(0, 5) === 0 && !games[0].game.battle.over) {
        games = games.map((game) => afterHiddenEdit(game, chooser));
        if (games[0].game.battle.sides[1].secretObjectives?.length) done.add('a secret objective');
        continue;
      }
      if (seeds[0] % 2 === 0 && chooser.between(0, 7) === 0) {
        games = afterSupport(games, chooser);
        const [one, other] = games.map(({ game }) => JSON.stringify(game.battle.sides[1].hand));
        if (one !== other)
          done.add(games[0].lastLine.includes(' cover ') ? 'an answer from a hand' : 'a hand');
        expect(allSeenOf(games[0])).toBe(allSeenOf(games[1]));
        continue;
      }
      if (seeds[1] % 2 === 0 && games[0].view.phase === 'combat' && chooser.between(0, 3) === 0) {
        games = afterPlot(games, chooser);
        const [one, other] = games.map(({ game }) => JSON.stringify(game.battle.sides[1].gunnery));
        if (one !== other) done.add('a plot');
        expect(allSeenOf(games[0])).toBe(allSeenOf(games[1]));
        continue;
      }
      // The outsider even knows the ids of one game's reserves.
      const isOpenPlay = chooser.between(0, 3) === 0;
      const make = isOpenPlay ? openPlay : chooser.between(0, 4) === 0 && probe;
      const command = make ? make(games[seed % 2], chooser) : randomCommand(chooser).command;
      const touchesOwnSide = /"(reserve|secret)":true/.test(JSON.stringify(command)) || 'secret' in command;
      if (!isOpenPlay && (touchesOwnSide || command.playerId === start.player('Ana').id)) continue;
      const [one, other] = games.map((game) => {
        const dice = chooserOf(game.game, seed);
        game.rollDie = () => dice.between(1, 6);
        const outcome = game.attempt(command, isOpenPlay ? 'host' : 'Ana');
        if (!(outcome instanceof Refusal)) done.add(command.type);
        seen[outcome instanceof Refusal ? 'refused' : 'accepted']++;
        // The host is an insider, and may be told why.
        return allSeenOf(game, isOpenPlay ? undefined : outcome);
      });
      if (one !== other) expect({ command, ...JSON.parse(one) }).toEqual({ command, ...JSON.parse(other) });
      expect(one).toBe(other);
    }
    expect(battleReport(games[0].game, start.now)).toEqual(battleReport(games[1].game, start.now));
  });
  fc.assert(property, { ...runs(40), endOnFailure: true });
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(500);
  expect([...done]).toEqual(
    expect.arrayContaining([
      'attack',
      'finishHit',
      'removeSide',
      'undo',
      'a secret objective',
      'a hand',
      'a plot',
      'an answer from a hand',
    ]),
  );
});

test('renaming a side during set-up does not tell a secret from a reserve', () => {
  const renamed = (hide) => {
    const game = battle({ red: [3, 2], blue: [4, 3, 1] });
    const sideId = game.side('Blue').id;
    game.do({ type: 'editSide', sideId, initiativeBonus: 1 }).do(hide(game, sideId));
    return game.do({ type: 'editSide', sideId, name: 'Teal' }, 'Ana').log('Ana');
  };
  expect(renamed((game) => addForce(game, 'Cy', reserve('Ambush', 'Nightjar')))).toEqual(
    renamed((_, sideId) => ({ type: 'editSide', sideId, secret: { name: 'Herons', color: '#abcdef' } })),
  );
});

test('the limit on units counts only those that the sender may know of', () => {
  const game = fiveAgainstEight().bring('Cy', reserve('Ambush', 'Nightjar', 'Owl'));
  const horde = addForce(game, 'Ana', many(1000));
  expect(game.refusal(addForce(game, 'Cy', { ...many(1000), reserve: true }), 'Ana')).toBe('forbidden');
  expect([game.refusal(horde, 'host'), game.refusal(horde, 'Ana')]).toEqual(['limit', 'accepted']);
  expect(game.refusal({ type: 'editLance', lanceId: game.lance('Ambush').id, reserve: false })).toBe('limit');
});

test('a reserve that enters shows nothing of what was brought with it', () => {
  const entered = (...others) => {
    const game = fiveAgainstEight().bring('Cy', ...others, reserve('Ambush', card('Nightjar')));
    game.do({ type: 'editLance', lanceId: game.lance('Ambush').id, reserve: false });
    // In a real room, what follows the dash is random.
    return JSON.stringify(game.viewAs('Ana')).replace(/"([ul])0-\d+"/g, '"$1"');
  };
  expect(entered(reserve('Rearguard', 'Owl', 'Wren', 'Swift'))).toBe(entered());
});

test.each([
  ['a reserve', (game) => addForce(game, 'Cy', reserve('Ambush', 'Nightjar'))],
  [
    'a secret',
    (game) => ({
      type: 'editSide',
      sideId: game.side('Blue').id,
      secret: { name: 'Herons', color: '#abcdef' },
    }),
  ],
])('a change of side that was waiting is called off by %s', (_, hide) => {
  const game = fiveAgainstEight();
  game.edit('changeSide', 'Ana', { sideId: game.side('Blue').id }, 'Ana').do(hide(game), 'Cy');
  expect(game.lastLine).toBe('Blue was edited; Ana stays with Red');
  expect(JSON.stringify(game.finish('Ana').viewAs('Ana'))).not.toMatch(/Nightjar|Herons/);
});

test('a reserve that was removed cannot be brought back by someone who has joined since', () => {
  const game = fiveAgainstEight().bring('Cy', reserve('Ambush', 'Nightjar'));
  const { seq } = game.attempt({ type: 'removeLance', lanceId: game.lance('Ambush').id }, 'Cy');
  game.edit('changeSide', 'Bo', { sideId: game.side('Blue').id }, 'Bo');
  expect(game.refusal({ type: 'undo', seq }, 'Bo')).toBe('dependedOn');
});

test('Play again does not show a side the reserves that a player took to another', () => {
  const game = battle({ red: [1], blue: [1, 1], green: [1] }).bring('Cy', reserve('Ambush', 'Nightjar'));
  const seenByBo = () =>
    JSON.stringify(rematchOf(game.game, whoIs(game.actor('Bo'), game.game.battle, game.game.access), false));
  game.do({ type: 'startGame' });
  expect(seenByBo()).toContain('Nightjar');
  game.edit('changeSide', 'Cy', { sideId: game.side('Green').id });
  expect(seenByBo()).not.toContain('Nightjar');
});

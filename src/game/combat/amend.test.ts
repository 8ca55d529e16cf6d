import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingSince } from '../engine/history/timeline.ts';
import { advance, NO_GAME } from '../game.ts';
import { planUndo } from '../log.ts';
import { battleReport } from '../report/report.ts';
import { toGameFile } from '../storage/gameFile.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { chooserOf, runs } from '../testing/randomGame.ts';
import { readGameFile } from '../testing/readGameFile.ts';

/** Red: Ana and Bo with cards. Blue: Cy with cards, and Di on paper. A Short shot at a card needs 6. */
function skirmish() {
  return battle({ red: [1, 1], blue: [1, 1] })
    .bring(
      'Ana',
      lance('Hammer', card('Kiln', { damage: '3/3/1', overheat: 2 }), card('Maul', { damage: '7/7/7' })),
    )
    .bring('Bo', lance('Tongs', 'Lantern'))
    .bring('Cy', lance('Wall', 'Warden', card('Barrow', { type: 'CV', move: '10"t' })))
    .toCombat();
}

const HIT = { toHit: 9 };
const undo = (game, words) => game.do({ type: 'undo', seq: game.seqOf(words) });
const stalker = (game) => ({ playerId: game.player('Di').id, paper: {}, name: 'Stalker' });
const tally = (game, name) =>
  battleReport(game.game, game.now).combat.players.find((row) => row.name === name);
const owed = (game) => Object.keys(game.view.owedHits);
const finish = (game, rolls) => ({ type: 'finishHit', hitId: owed(game)[0], rolls: rollsOf(rolls) });

function imported({ actions, now, rollDie }) {
  const read = readGameFile(JSON.parse(JSON.stringify(toGameFile(actions))), now, rollDie);
  expect(read.message).toBeUndefined();
  return read.reduce(advance, NO_GAME);
}

test('a later hit on the same unit stands, and loses the critical roll that is no longer due', () => {
  const game = skirmish()
    .attack('Kiln', 'Warden', HIT)
    .attack('Lantern', 'Warden', { ...HIT, critical: 6 })
    .attack('Lantern', 'Barrow', { ...HIT, motive: 2 });
  const before = game.game.battle;
  const [mistake, later] = [game.seqOf('Kiln (A1) hit'), game.seqOf('Weapon Hit')];
  const line = 'Lantern (B1) hit Warden (C1) for 2 (needed 6, rolled 9)';
  expect(planUndo(game.game, mistake, [])).toMatchObject({ alone: true, amended: [line] });

  game.do({ type: 'undo', seq: mistake });
  expect(game.unit('Warden').pending).toEqual({ armor: 2, structure: 0, effects: [] });
  expect(game.unit('Barrow').pending.armor).toBe(2);
  expect(game.lastLine).toContain(`; now ${line}`);
  expect(game.log().find(({ seq }) => seq === later)).toMatchObject({ text: line, undone: false });
  expect(game.view.revisedAttacks).toEqual({
    [mistake]: { undone: true },
    [later]: { undone: false, text: line },
  });
  expect([tally(game, 'Ana'), tally(game, 'Bo').damage]).toEqual([undefined, 4]);
  expect(imported(game).battle).toEqual(game.game.battle);

  expect([game.redo().game.battle, game.view.revisedAttacks]).toEqual([before, {}]);
});

test("a teammate's miss is no obstacle", () => {
  const game = skirmish().attack('Kiln', 'Warden', HIT).attack('Lantern', 'Warden', { toHit: 2 });
  expect(undo(game, 'Kiln (A1) hit').unit('Warden').pending).toBeUndefined();
  expect(game.unit('Lantern').combat.attacks).toBe(1);
});

test('an undone attack is still known to be undone after the next action', () => {
  const game = skirmish().attack('Kiln', 'Warden', HIT);
  const { seq } = game.view.undo;
  expect(game.undo().attack('Lantern', 'Warden', HIT).view.revisedAttacks[seq]).toEqual({ undone: true });
});

/** Lantern's 5 destroyed Warden only because of Kiln's mistaken 3. */
function overkill() {
  return undo(
    skirmish()
      .attack('Kiln', 'Warden', HIT)
      .attack('Lantern', 'Warden', HIT, { overrides: { damage: 5 } }),
    'Kiln (A1) hit',
  );
}

test('a roll that has become due is asked of the player whose hit it is', () => {
  const game = overkill();
  expect(game.unit('Warden').pending).toEqual({ armor: 4, structure: 1, effects: [] });
  expect(Object.values(game.view.owedHits)).toMatchObject([{ playerId: game.player('Bo').id, criticals: 1 }]);
  expect(tally(game, 'Bo').kills).toBe(0);
  expect(game.refusal(finish(game, {}))).toBe('rollDue');

  const command = finish(game, { critical: 12 });
  expect(game.do(command, 'Bo').lastLine).toBe(
    'The hit by Lantern (B1) on Warden (C1) was finished (critical 12: Unit Destroyed)',
  );
  expect([owed(game), tally(game, 'Bo').kills, game.refusal(command)]).toEqual([[], 1, 'notOwed']);
});

test('rolls that were made later go with their hit', () => {
  const game = overkill();
  game.do(finish(game, { critical: 6 }));
  expect([undo(game, 'hit Warden (C1) for 5').unit('Warden').pending, owed(game)]).toEqual([undefined, []]);
});

test('a roll that is still owed can be made in the End Phase, and the app makes it when the round ends', () => {
  const game = overkill().toEnd();
  const late = game.fork();
  expect(late.do(finish(late, { critical: 6 })).unit('Warden').changes).toContain('Weapon Hit');
  game.dice = [3, 3];
  expect([game.nextRound().unit('Warden').condition.effects, owed(game)]).toEqual([['weapon'], []]);
  expect(game.lastLine).toContain('critical 6: Weapon Hit, app dice');
});

test('in the End Phase, the cards, the heat and the counts are settled again', () => {
  const game = skirmish()
    .attack('Kiln', 'Warden', { ...HIT, critical: 5 }, { overheat: 2 })
    .attack('Lantern', 'Warden', HIT)
    .attack('Maul', 'Barrow', HIT)
    .toEnd()
    .edit('markReady', 'Cy', { round: 1 });
  expect([game.player('Cy').lances, game.unit('Kiln').condition.heat]).toEqual([0, 2]);
  undo(game, 'Kiln (A1) hit');
  expect([game.view.phase, game.player('Cy').lances, game.unit('Kiln').condition.heat]).toEqual([
    'end',
    1,
    0,
  ]);
  expect(game.unit('Warden').changes).toEqual(['Armor 4 → 2']);
  expect(game.log().find(({ text }) => text.includes('finished') && text.includes('destroyed')).text).toMatch(
    /; Barrow \(C2\) is destroyed$/,
  );
  expect(imported(game).battle).toEqual(game.game.battle);
});

test('hits on an objective are worked out again too', () => {
  const game = skirmish().do({ type: 'addPieces', pieces: [{ terrain: null, tf: 10, objective: true }] });
  const [pieceId] = Object.keys(game.view.field.pieces);
  game.attack('Kiln', { pieceId }).attack('Lantern', { pieceId });
  expect(undo(game, 'Kiln (A1) hit').view.field.pieces[pieceId].tf).toBe(8);
});

test('an attack cannot go alone past a correction by hand, or once its round is over', () => {
  const game = skirmish().attack('Kiln', 'Warden', HIT);
  const command = { type: 'undo', seq: game.view.undo.seq };
  const corrected = game
    .fork()
    .do({ type: 'correctUnit', unitId: game.unit('Warden').id, pending: { armor: 1 } });
  expect([corrected.refusal(command), game.toEnd().nextRound().refusal(command)]).toEqual([
    'dependedOn',
    'dependedOn',
  ]);
});

test('a paper player is told to rub out what was undone, until Redo or the next Movement', () => {
  const game = skirmish();
  const [noticeId] = Object.keys(game.attack('Lantern', stalker(game), HIT).view.notices);
  expect(game.undo().view.rubOuts[noticeId]).toMatchObject({
    playerId: game.player('Di').id,
    text: "Di's Stalker, hit by Lantern (B1): Taken back. Rub out 2 damage, and whatever you rolled for it.",
  });
  expect(game.lastLine).toContain('rub out 2 damage');
  expect(game.fork().redo().view).toMatchObject({ notices: { [noticeId]: {} } });
  expect(game.fork().redo().view.rubOuts).toEqual({});
  expect(Object.keys(game.toEnd().nextRound().view.rubOuts)).toEqual([noticeId]);
  expect(game.initiative(4, 9).view.rubOuts).toEqual({});
});

/** Random hits, undos, roll-backs and redos within one round. */
function playHits(seeds, check) {
  const game = skirmish();
  const first = game.game.seq + 1;
  for (const seed of seeds) {
    const { pick, between } = chooserOf(game.game, seed);
    game.rollDie = () => between(1, 6);
    const seq = pick(standingSince(game.game, first))?.seq;
    const target = pick(['Warden', 'Barrow', stalker(game), stalker(game)]);
    const hit = { ...game.shot(pick(['Kiln', 'Lantern']), target), rollRest: true, late: true };
    const rare = pick([
      { type: 'rollBack', seq, through: game.game.seq },
      { type: 'endPhase', round: 1, phase: 'combat' },
      { type: 'finishHit', hitId: owed(game)[0], rollRest: true },
    ]);
    const command = pick([
      hit,
      hit,
      hit,
      hit,
      { type: 'undo', seq },
      { type: 'undo', seq },
      { type: 'redo', seq: game.view.redo?.seq },
      rare,
    ]);
    const before = game.game;
    if (game.refusal(command) === 'accepted') check(game, command, before, between);
  }
  return game;
}

const seedLists = fc.array(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })), {
  maxLength: 40,
  size: 'max',
});
const hitsOn = ({ game }, matches) =>
  standingSince(game, 0)
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'attackMade' && matches(event.target))
    .reduce((total, { damage }) => total + damage, 0);

test('what paper players are told to mark and rub out adds up to the standing hits', () => {
  let rubbedOut = 0;
  const pointsOf = (marks) => marks.find(({ key }) => key === 'damage').points;
  fc.assert(
    fc.property(seedLists, (seeds) => {
      const onPaper = new Set();
      let points = 0;
      playHits(seeds, (game, _command, _before, between) => {
        // The player does not look at the phone after every action.
        if (between(0, 2) === 0) return;
        for (const [id, { unitId, facts }] of Object.entries(game.view.notices)) {
          if (unitId || onPaper.has(id)) continue;
          onPaper.add(id);
          points += pointsOf(facts.marks);
        }
        for (const [id, { marks }] of Object.entries(game.view.rubOuts)) {
          if (!onPaper.delete(id)) continue;
          points -= pointsOf(marks);
          rubbedOut++;
        }
        expect(points).toBe(hitsOn(game, ({ unitId }) => unitId === null));
      });
    }),
    runs(40),
  );
  expect(rubbedOut).toBeGreaterThan(20);
});

test("a card's armor follows from the standing hits, and Redo and import restore every amendment", () => {
  let amended = 0;
  fc.assert(
    fc.property(seedLists, (seeds) => {
      const game = playHits(seeds, (game, { type }, before) => {
        const { id, condition, pending } = game.unit('Warden');
        expect(condition.lostArmor + (pending?.armor ?? 0)).toBe(
          Math.min(
            4,
            hitsOn(game, ({ unitId }) => unitId === id),
          ),
        );
        if (type === 'undo') expect(game.fork().redo().game.battle).toEqual(before.battle);
        amended += game.actions.at(-1).amendments?.length ?? 0;
      });
      const { battle, takenBack } = imported(game);
      expect({ battle, takenBack }).toEqual({ battle: game.game.battle, takenBack: game.game.takenBack });
    }),
    runs(40),
  );
  expect(amended).toBeGreaterThan(20);
});

test('a game file whose undo amends an action that does not stand is refused', () => {
  const { actions, now, rollDie } = overkill();
  const file = JSON.parse(JSON.stringify(toGameFile(actions)));
  file.actions.at(-1).amendments[0].seq = 2;
  expect(readGameFile(file, now, rollDie).message).toContain('It amends an action that does not stand.');
});

test.each([
  { overheat: 2, before: 3 },
  { overheat: 3, before: 4 },
])(
  'a move corrected in the End Phase still cools its unit when a hit on it is undone: %o',
  ({ overheat, before }) => {
    const game = battle({ red: [1], blue: [1] })
      .bring('Ana', lance('Hammer', card('Torch', { specials: ['HT2/2/2'] })))
      .bring('Bo', lance('Wall', card('Warden', { overheat: 4 })))
      .toCombat()
      .attack('Torch', 'Warden', { toHit: 11 })
      .attack('Warden', 'Torch', { toHit: 2 }, { overheat })
      .toEnd();
    const moves = [{ unitId: game.unit('Warden').id, move: { mode: 'ground', inWater: true } }];
    game.do({ type: 'markMoves', round: 1, moves });
    const { seq } = game.game;
    expect(game.unit('Warden').condition.heat).toBe(before);

    undo(game, 'Torch (A1) hit');
    expect(game.unit('Warden')).toMatchObject({ condition: { heat: overheat - 1 }, move: { inWater: true } });
    expect(game.log().find((entry) => entry.seq === seq).text).toBe(
      `Warden (B1) moved on the ground; Warden (B1) is now at heat ${overheat - 1}`,
    );
    expect(imported(game).battle).toEqual(game.game.battle);
    expect(game.redo().unit('Warden').condition.heat).toBe(before);
  },
);

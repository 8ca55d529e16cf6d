/** Each ready scenario, played until a victory condition is met. The scores are worked by hand. */
import { expect, test } from 'vitest';
import { card, lance } from '../testing/cards.ts';
import { fight } from '../testing/scenarioBattle.ts';
import { isHullDown } from '../units/unit.ts';
import { scenarioOf } from './data.ts';
import { checkScenario } from './file.ts';
import { READY_SCENARIOS } from './ready.ts';

const ready = (title, dice = []) =>
  fight(
    READY_SCENARIOS.find((scenario) => scenario.title === title),
    undefined,
    dice,
  );

const PLAYED = {
  'Raid on the Dishes': [
    (game) => {
      game
        .bring('Ana', lance('Raid', card('Kiln', { damage: '5/5/5' })))
        .bring('Bo', lance('Ridge', 'Tongs'));
      game.combat().attack('Kiln', 'Tongs', { toHit: 2 }, { inches: 3 });
      expect(game.lastLine).toContain('needed 5');
      game
        .toEnd()
        .combat()
        .attack('Kiln', { pieceId: game.piece('West dish').id }, { toHit: 8 }, { inches: 3 });
      game.damage('West dish', 55).toEnd().round(4).combat().damage('Main dish', 60).damage('East dish', 59);
      expect(game.toEnd().verdict).toBeUndefined();
      game.round();
    },
    { round: 8, score: [6, 3], verdict: 'Red by roundLimit' },
  ],
  Firebreak: [
    (game) => {
      const id = (label) => game.piece(label).id;
      game.combat();
      for (const [wood, shed] of [
        ['Pines', 'West shed'],
        ['Birches', 'East shed'],
      ]) {
        game.do({ type: 'ignite', piece: { pieceId: id(wood) }, deliberate: true, dice: 9 });
        game.do({ type: 'setDownwind', fireId: id(wood), piece: { pieceId: id(shed) }, gapInches: 0 });
      }
      // The wind holds, and every other roll is the highest.
      game.do({ type: 'setSettings', shiftingWind: false }).rollDie = () => 6;
      const burn = () => game.toEnd().do({ type: 'settleFires', round: game.view.round, rollRest: true });
      for (burn(); !game.verdict; burn()) game.combat();
    },
    { round: 4, score: [8, 3], verdict: 'Red by objective' },
  ],
  'High Ground': [
    (game) => {
      game.round(2).hold('ford', 'Red').hold('bridge', 'Blue').round().hold('hill', 'Red').round(2);
      expect(game.round().hold('hill', null).verdict).toBeUndefined();
      game.round().hold('hill', 'Red').round();
    },
    { round: 8, score: [17, 7], verdict: 'Red by points' },
  ],
  'The Black Boxes': [
    (game) => {
      game
        .round(2)
        .hold('wreck', 'Red')
        .round(2)
        .count('recorders', 'Blue', 1)
        .round()
        .count('recorders', 'Red', 1);
      game.round(2).count('recorders', 'Blue', 1);
    },
    { round: 7, score: [7, 10], verdict: 'Blue by objective' },
  ],
  'A Look Around': [
    (game) => {
      game
        .round(2)
        .count('Scan', 'Red', 1)
        .round(2)
        .count('Scan', 'Red', 2)
        .count('Destroy', 'Blue', 2, 'BM');
      game.round(2).count('south edge', 'Red', 2).edit('setLances', 'Ana', { lances: 0 });
    },
    { round: 6, score: [16, 10], verdict: 'Red by lastSide' },
  ],
  Breakout: [
    (game) => {
      game.round(4).count('Destroy', 'Blue', 3, 'BM').round(3).count('east edge', 'Red', 4);
      game.round(2).count('Destroy', 'Blue', 2, 'CV');
    },
    { round: 9, score: [20, 21], verdict: 'Blue by roundLimit' },
  ],
  'Old Scores': [
    (game) => {
      game.round(3).count('Destroy', 'Blue', 2, 'BM').round(2).count('Destroy', 'Red', 1, 'BM');
      game.count('commander', 'Red', 1);
    },
    { round: 5, score: [20, 10], verdict: 'Red by objective' },
  ],
  'Sealed Orders': [
    (game) => {
      game.round(4).count('enemy', 'Red', 60).count('enemy', 'Blue', 110);
      game.combat().damage('Armory', 15).damage('Fuel', 15).toEnd().round(3);
      expect(game.verdict).toBe('Blue by roundLimit');
      for (const { id: sideId, secretObjectives } of game.game.battle.sides)
        game.do({ type: 'revealObjective', sideId, objectiveId: secretObjectives[0].id });
    },
    { round: 8, score: [135, 110], verdict: 'Red by roundLimit' },
    [2, 3],
  ],
};

test('there are eight, and each is as a file may have it', () => {
  expect(READY_SCENARIOS.map(({ title }) => title)).toEqual(Object.keys(PLAYED));
  expect(READY_SCENARIOS.map(checkScenario)).toEqual(READY_SCENARIOS);
});

test.each(Object.keys(PLAYED))('%s is played to its end', (title) => {
  const [play, ending, dice] = PLAYED[title];
  const game = ready(title, dice);
  play(game);
  expect({ round: game.view.round, score: game.score, verdict: game.verdict }).toEqual(ending);
  expect(game.do({ type: 'endGame' }).score).toEqual(ending.score);
});

test('the garrison is hull down until it moves, and its relief and the raiders never are', () => {
  const game = ready('Raid on the Dishes')
    .bring('Ana', lance('Raid', 'Kiln'))
    .bring(
      'Bo',
      lance('Ridge', 'Tongs', 'Relic', 'Lantern', card('Burrs', { type: 'CI' })),
      lance('Relief', 'Mallet'),
    );
  const lanceId = game.players[1].force[1].id;
  game.do({ type: 'editLance', lanceId, reserve: true }).combat();
  const mark = (name, move) =>
    game.do({ type: 'markMoves', round: game.view.round, moves: [{ unitId: game.unit(name).id, move }] });
  const hullDown = () =>
    Object.values(game.game.battle.units)
      .filter(isHullDown)
      .map(({ card }) => card.name);
  expect(hullDown()).toEqual(['Tongs', 'Relic', 'Lantern']);
  mark('Tongs', { mode: 'still' });
  mark('Relic', { mode: 'ground' });
  expect(hullDown()).toEqual(['Tongs', 'Lantern']);
  expect(game.undo() && hullDown()).toContain('Relic');
  game.redo().toEnd().combat().do({ type: 'editLance', lanceId, reserve: false });
  mark('Relic', { mode: 'still' });
  mark('Lantern', { mode: 'still', hullDown: false });
  expect(game.toEnd().combat() && hullDown()).toEqual(['Tongs']);
  expect(scenarioOf(game.view).sides.map((side) => side.hullDown)).toEqual([undefined, true]);
});

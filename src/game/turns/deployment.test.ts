import { expect, test } from 'vitest';
import { waitsOf } from '../../protocol/waits.ts';
import { battleReport } from '../report/report.ts';
import { BLANK_SCENARIO } from '../scenario/data.ts';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';

const settings = { deployment: true };
const lobby = () => battle({ red: [3, 2], blue: [4, 3, 1] }, { settings });
const deploying = () => lobby().do({ type: 'startGame' });

test('lances are placed in the order of a Movement Phase, and then round 1 begins with all of them unmoved', () => {
  const game = deploying();
  expect(game.view).toMatchObject({ round: 0, phase: 'setup', deploying: true });
  expect(game.playPhase()).toBe('Ana | Cy | Bo | Di | Ana | Ed + Cy | Bo | Di + Cy | Ana | Di + Cy');
  expect(game.lastLine).toBe('Cy finished placing; everything is placed, and round 1 begins');
  expect(game.view).toMatchObject({ round: 1, phase: 'initiative' });
  expect(game.view).not.toHaveProperty('deploying');
  expect(game.players.map(({ unmoved }) => unmoved)).toEqual([3, 2, 4, 3, 1]);
  expect(game.undo().view.deploying).toBe(true);
  expect(game.up).toBe('Cy');
});

test('whoever starts the battle says who places first, and a second start changes nothing', () => {
  const game = lobby();
  const blueId = game.side('Blue').id;
  expect(game.refusal({ type: 'startGame', order: [blueId, blueId] })).toBe('badOrder');
  expect(game.refusal({ type: 'startGame', order: ['s9'] })).toBe('noSuchSide');
  expect(game.do({ type: 'startGame', order: [blueId] }).lastLine).toBe('Deployment began: Blue, then Red');
  expect([game.refusal({ type: 'startGame' }), game.up]).toEqual(['alreadyStarted', 'Cy']);
});

test('a scenario brings its deployment, unless the setting says otherwise', () => {
  const game = battle({ red: [1], blue: [1] });
  game.do({ type: 'loadScenario', scenario: { ...BLANK_SCENARIO, deploys: true } });
  expect(game.do({ type: 'startGame' }).view.deploying).toBe(true);
  game.undo().do({ type: 'setSettings', deployment: false });
  expect(game.do({ type: 'startGame' }).view.phase).toBe('initiative');
});

test('its turns are timed and reminded, and its time is in no round', () => {
  const game = deploying().wait(130);
  expect(waitsOf(game.view).map(({ turn }) => turn.reminders)).toEqual([2]);
  game.do({ type: 'pause' }).wait(600).finish('Ana').playPhase();
  const { times, rounds } = battleReport(game.wait(20).game, game.now);
  expect(times).toMatchObject({ deploymentMs: 130_000, totalMs: 20_000, rounds: [{ round: 1 }] });
  expect(times.players[0]).toMatchObject({ name: 'Ana', turns: 3, waitedMs: 130_000 });
  expect(rounds.map(({ round }) => round)).toEqual([0, 1]);
});

test('a roster edit places no lance twice and leaves none out', () => {
  const game = battle({ red: [1, 1], blue: [2] }, { settings }).do({ type: 'startGame' });
  game.do({ type: 'putOffTurn', turnId: game.turn('Ana').id }).finish('Bo');
  game.edit('changeLances', 'Cy', { by: 1 }).give('Ana', 'Bo', 1);
  expect(game.playPhase()).toBe('Cy | Bo | Cy×2');
});

test('a passenger is placed with its carrier, and an emplacement by itself', () => {
  const game = battle({ red: [0], blue: [1] }, { settings }).bring(
    'Ana',
    lance('Wheels', card('Truck', { type: 'CV', specials: ['IT4'] })),
    lance('Boots', card('Rifles', { type: 'CI', specials: ['CAR3'] })),
    lance('Guns', card('Turret', { move: '0"' })),
  );
  game.do({ type: 'setAboard', unitId: game.unit('Rifles').id, carrierId: game.unit('Truck').id });
  expect(game.do({ type: 'startGame' }).playPhase()).toBe('Ana×2 | Bo');
});

test('it can be ended early, but not by a tap that play has overtaken', () => {
  const game = deploying();
  const { seq: seen } = game.view;
  expect(game.finish('Ana').refusal({ type: 'endDeployment', seen })).toBe('playedOn');
  expect(game.do({ type: 'endDeployment' }).view).toMatchObject({ phase: 'initiative', turns: [] });
  expect(game.refusal({ type: 'endDeployment' })).toBe('wrongMoment');
});

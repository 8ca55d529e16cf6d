import { expect, test } from 'vitest';
import { ablaze, firstPiece, richBattle } from '../server/testing/richBattle.ts';
import { ENGINE } from './concerns.ts';
import { viewOf } from './view.ts';

const ID = /^[a-z]\d+(-\d+)?$/;

/** A copy in which every object has one more field. A table by id gains none, since that would be an entry. */
function withNewFields(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withNewFields);
  const entries = Object.entries(value).map(([key, member]) => [key, withNewFields(member)]);
  const isTable = entries.every(([key]) => ID.test(key));
  return Object.fromEntries(isTable ? entries : [...entries, ['newField', 'private']]);
}

/** Each moment of a round in which every part of the battle is in use. */
function moments() {
  const table = ablaze(richBattle());
  const [round, playerId, pieceId] = [1, table.player('Cy').id, firstPiece(table)];
  const [anvil, kiln] = ['Anvil', 'Kiln'].map((name) => table.unit(name).id);
  const move = {
    mode: 'ground',
    inFire: { path: 'crossed' },
    charge: { kind: 'charge', targetId: kiln, inches: 4 },
  };
  table.rollDie = () => 4;
  const steps = [
    { type: 'markMoves', round, moves: [{ unitId: anvil, move }] },
    { ...table.shot('Kiln', 'Anvil', { toHit: 12 }), rollRest: true },
    { ...table.shot('Anvil', { playerId, paper: { type: 'CV' } }, { toHit: 11 }), rollRest: true },
    { type: 'markInFire', round, playerId, name: 'Tank', paper: { type: 'CV' }, path: 'crossed' },
    { type: 'fightFire', round, pieceId, crew: { playerId, kind: 'infantry', units: 1 } },
    { type: 'placeSmoke', launcherDamage: 1, at: { x: 1, y: 1 } },
    { type: 'endPhase', round, phase: 'combat' },
    { type: 'settleFires', round, rollRest: true },
    { type: 'correctUnit', unitId: anvil, condition: { lostArmor: 0, effects: ['mp'] } },
    { type: 'nextRound', round },
    { type: 'endGame' },
  ];
  return steps.map((command) => table.do(command).fork());
}

test('a new field, however deep, is in no view until it is listed', () => {
  for (const table of moments()) {
    const { battle, clock, calls, access } = table.game;
    const grown = { ...table.game, ...withNewFields({ battle, clock, calls, access }) };
    expect(JSON.stringify(grown.battle.settings.rules)).toContain('newField');
    expect(viewOf(grown, table.audience('host'), table.now)).toEqual(table.view);
  }
});

test('what was released of units, the field, notices and settings is still shown whole', () => {
  for (const { game, view } of moments()) {
    const { units, field, notices, settings } = game.battle;
    expect(view).toMatchObject({ units, field, notices, settings });
  }
});

test('no two concerns claim the same command, event or part of the battle', () => {
  for (const part of ['commands', 'events', 'initial']) {
    const names = ENGINE.concerns.flatMap((concern) => Object.keys(concern[part] ?? {}));
    expect(names).toEqual([...new Set(names)]);
  }
});

import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';

/** Red: Ana with cards. Blue: Bo with cards, and Cy on paper. Every card has TMM 2, so a Short shot needs 6. */
function skirmish() {
  return battle({ red: [1], blue: [1, 1] })
    .bring('Ana', lance('Hammer', card('Lantern', { overheat: 4 }), card('Kiln', { damage: '5/5/2' })))
    .bring('Bo', lance('Wall', 'Warden'), lance('Carts', card('Barrow', { type: 'CV', move: '10"t' })))
    .toCombat();
}

const onPaper = (game, paper) => ({ playerId: game.player('Cy').id, paper, name: 'Stalker' });
const notices = (game) => Object.values(game.view.notices).map(({ text }) => text);

test('a hit is marked at once, and takes effect in the End Phase', () => {
  const game = skirmish().attack('Kiln', 'Warden', { toHit: 9, critical: 6 });
  expect(game.lastLine).toBe('Kiln (A2) hit Warden (B1) for 5 (needed 6, rolled 9); critical 6: Weapon Hit');
  expect(game.unit('Warden')).toMatchObject({
    condition: { lostArmor: 0 },
    pending: { armor: 4, structure: 1, effects: ['weapon'] },
  });
  const warden = game.toEnd().unit('Warden');
  expect(warden.condition).toEqual({ lostArmor: 4, lostStructure: 1, heat: 0, effects: ['weapon'] });
  expect([warden.pending, warden.changes]).toEqual([
    undefined,
    ['Armor 4 → 0', 'Structure 3 → 2', 'Weapon Hit', 'Crippled'],
  ]);
});

test('a roll that is due is asked for, or made by the server on request', () => {
  const game = skirmish();
  expect(game.attempt(game.shot('Lantern', 'Barrow', { toHit: 9 })).message).toBe(
    'One more roll is due: Motive damage.',
  );
  game.dice = [5, 6];
  game.do({ ...game.shot('Lantern', 'Barrow', { toHit: 9 }), rollRest: true });
  expect([game.unit('Barrow').pending.effects, game.lastLine]).toEqual([
    ['motiveMajor'],
    expect.stringContaining('app dice'),
  ]);
});

test('two attacks prepared at once on one target both land, with the rolls that are then due', () => {
  const game = skirmish();
  const second = game.shot('Lantern', 'Warden', { toHit: 8 });
  game.attack('Kiln', 'Warden', { toHit: 9, critical: 5 });
  const spare = { ...second, rolls: rollsOf({ critical: 7, toHit: 8 }) };
  expect(game.do(spare).lastLine).toBe('Lantern (A1) hit Warden (B1) for 2 (needed 6, rolled 8); destroyed');
});

test('a destroyed unit fires at full strength, and then leaves with its lance', () => {
  const game = skirmish()
    .attack('Kiln', 'Warden', { toHit: 9, critical: 12 })
    .attack('Warden', 'Kiln', { toHit: 7 });
  expect([game.unit('Kiln').pending.armor, game.player('Bo').lances]).toEqual([2, 2]);
  expect([game.toEnd().player('Bo').lances, game.lastLine]).toEqual([
    1,
    expect.stringContaining('Warden (B1) is destroyed'),
  ]);
  expect(game.toCombat().refusal(game.shot('Warden', 'Kiln', { toHit: 7 }))).toBe('destroyed');
});

test('overheat shuts a unit down for a round, and it restarts', () => {
  const game = skirmish().attack('Lantern', 'Warden', { toHit: 2 }, { overheat: 4 }).toEnd();
  expect(game.unit('Lantern').changes).toEqual(['Heat 0 → 4', 'Shuts down']);
  expect(game.toCombat().attempt(game.shot('Lantern', 'Warden', { toHit: 9 })).message).toMatch(/shut-down/);
  expect(game.toEnd().unit('Lantern').changes).toEqual(['Heat 4 → 0', 'Restarts']);
});

test('marked moves are in the target number, and the attack may overrule them', () => {
  const game = skirmish();
  const moves = ['Lantern', 'Warden'].map((name) => ({
    unitId: game.unit(name).id,
    move: { mode: 'still' },
  }));
  game.do({ type: 'markMoves', round: 1, moves });
  expect(game.attack('Lantern', 'Warden', { toHit: 2 }).lastLine).toContain('needed 3');
  const running = { unitId: game.unit('Warden').id, moved: 'ground' };
  expect(game.attack('Lantern', running, { toHit: 2 }).lastLine).toContain(
    '(needed 5, rolled 2, not its first attack)',
  );
});

test('a declared charge brings its inches to the attack', () => {
  const game = skirmish();
  const move = { mode: 'ground', charge: { kind: 'charge', targetId: game.unit('Warden').id, inches: 10 } };
  game.do({ type: 'markMoves', round: 1, moves: [{ unitId: game.unit('Lantern').id, move }] });
  expect(game.attack('Lantern', 'Warden', { toHit: 9 }, { kind: 'charge' }).lastLine).toContain(
    'for 3 (Charge, needed 7',
  );
});

test('a paper target is told what to mark, and a paper attacker is typed in', () => {
  const game = skirmish();
  game.attack('Kiln', onPaper(game, { tmm: 1 }), { toHit: 5 });
  expect(notices(game)).toEqual([
    "Cy's Stalker, hit by Kiln (A2): Mark 5 damage. Make 1 critical roll if structure was damaged.",
  ]);
  game.attack(onPaper(game, { skill: 3 }), 'Kiln', { toHit: 5 }, { damageValue: 3 });
  expect(game.unit('Kiln').pending.armor).toBe(3);
  expect(notices(game.toEnd().nextRound().initiative(4, 9))).toEqual([]);
});

test("a card's player is told who hit it, until the attack is undone", () => {
  const game = skirmish().attack('Kiln', 'Barrow', { toHit: 2 }).attack('Lantern', 'Warden', { toHit: 9 });
  expect(Object.values(game.view.notices)).toEqual([
    {
      playerId: game.player('Bo').id,
      unitId: game.unit('Warden').id,
      text: 'Hit by Lantern (A1) for 2',
      facts: { key: 'hit', by: 'Lantern (A1)', damage: 2, heat: 0 },
    },
  ]);
  expect(notices(game.undo())).toEqual([]);
});

test('rolls that were taken back before sending are logged, and count for nothing', () => {
  const game = skirmish();
  const takenBack = [...rollsOf({ toHit: 11 }), { purpose: 'toHit', total: 3, byApp: true }];
  expect(game.do({ ...game.shot('Lantern', 'Warden', { toHit: 4 }), takenBack }).lastLine).toBe(
    'Lantern (A1) missed Warden (B1) (needed 6, rolled 4); rolls of 11 and 3 (app dice) were taken back',
  );
});

test("what a Charge costs its maker is in the report's damage taken", () => {
  const charge = { kind: 'charge', inchesMoved: 8, overrides: { damage: 2, selfDamage: 3 } };
  const game = skirmish().attack('Lantern', 'Warden', { toHit: 9 }, charge);
  expect(battleReport(game.game, game.now).combat.players).toMatchObject([
    { name: 'Ana', attacks: 1, damage: 2, damageTaken: 3 },
    { name: 'Bo', attacks: 0, damage: 0, damageTaken: 2 },
  ]);
});

test('an override is logged', () => {
  const game = skirmish().attack(
    'Lantern',
    'Warden',
    { toHit: 4 },
    { overrides: { targetNumber: 4, damage: 1 } },
  );
  expect(game.lastLine).toContain('for 1 (needed 4 by override, rolled 4, damage by override)');
});

test("so is one of the attacker's own damage", () => {
  const charge = { kind: 'charge', inchesMoved: 8, overrides: { selfDamage: 3 } };
  const game = skirmish().attack('Lantern', 'Warden', { toHit: 9 }, charge);
  expect([game.unit('Lantern').pending.armor, game.lastLine]).toEqual([
    3,
    expect.stringContaining('own damage by override'),
  ]);
});

test('an earlier attack is undone alone', () => {
  const game = skirmish()
    .attack('Kiln', 'Warden', { toHit: 9, critical: 6 })
    .attack('Lantern', 'Barrow', { toHit: 9, motive: 2 });
  const undo = { type: 'undo', seq: game.seqOf('hit Warden') };
  game.do(undo);
  expect([game.unit('Warden').pending, game.unit('Kiln').combat, game.unit('Barrow').pending.armor]).toEqual([
    undefined,
    undefined,
    2,
  ]);
});

test('plain damage prompts the same rolls, and in the End Phase is in force at once', () => {
  const game = skirmish().toEnd();
  const damage = { type: 'takeDamage', unitId: game.unit('Warden').id, damage: 5 };
  expect(game.refusal(damage)).toBe('rollDue');
  game.do({ ...damage, rolls: rollsOf({ critical: 12 }) });
  expect([game.lastLine, game.player('Bo').lances]).toEqual([
    'Warden (B1) took 5 damage; critical 12: Unit Destroyed',
    1,
  ]);
});

test('with "Only the host edits", a player attacks only with their own side', () => {
  const game = skirmish().do({ type: 'setAccess', hostOnly: true });
  const shot = game.shot('Lantern', 'Warden', { toHit: 2 });
  expect([game.refusal(shot, 'Bo'), game.refusal(shot, 'Ana')]).toEqual(['forbidden', 'accepted']);
});

test('an attack outside Combat, an impossible one and a malformed one each say why', () => {
  const game = skirmish();
  expect(game.attempt(game.shot('Lantern', 'Warden', {}, { inches: 50 })).message).toMatch(/range|42/i);
  expect(game.attempt(game.shot(onPaper(game, { skill: 9 }), 'Kiln')).message).toBe(
    'attacker.paper.skill: must be a whole number from 0 to 7',
  );
  expect(game.toEnd().refusal(game.shot('Lantern', 'Warden', { toHit: 9 }))).toBe('wrongMoment');
});

test('a paper attacker is told of its overheat, whichever phone entered the shot', () => {
  const game = skirmish();
  game.attack(onPaper(game, {}), 'Kiln', { toHit: 2 }, { damageValue: 3, overheat: 2 });
  expect(notices(game)).toEqual([
    expect.stringMatching(/, by its own attack: Add 2 heat in the End Phase\.$/),
  ]);
});

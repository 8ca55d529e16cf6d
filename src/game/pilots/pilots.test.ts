import { describe, expect, test } from 'vitest';
import { allRemindersOf, remindersOf } from '../abilities/reminders.ts';
import { HOST, whoIs } from '../engine/rights.ts';
import { rematchOf } from '../rematch.ts';
import { formation } from '../testing/cards.ts';
import { destroy, withAce, withPilots } from '../testing/pilots.ts';
import { statusNow } from '../units/status.ts';

const status = (game, name = 'Ace') => statusNow(game.unit(name), game.view.settings.rules);
const about = (game, type, more = {}) => ({ type, unitId: game.unit('Ace').id, ...more });
const inRound = (game, type, more = {}) => about(game, type, { round: game.view.round, ...more });
const needed = (game, ...shot) => Number(/needed (\d+)/.exec(game.fork().attack(...shot).lastLine)[1]);

test('abilities work only with the option, and can be edited', () => {
  const game = withAce(['Sniper']).toCombat();
  const atLong = () => needed(game, 'Ace', 'Warden', { toHit: 2 }, { range: 'long' });
  expect(atLong()).toBe(8);
  game.do(about(game, 'editUnit', { abilities: ['Range Master: Long', 'Sniper'], commander: true }));
  expect(game.lastLine).toBe('The card of Ace (A1) was edited: Range Master: Long and Sniper, commander');
  expect(atLong()).toBe(6);
  game.do({ type: 'setSettings', pilotAbilities: false });
  expect(atLong()).toBe(10);
  game.do(about(game, 'editUnit', { abilities: [], commander: false }));
  expect(game.unit('Ace')).not.toHaveProperty('abilities');
  expect(game.unit('Ace')).not.toHaveProperty('commander');
  expect(game.attempt(about(game, 'editUnit', { abilities: ['Snipper'] })).message).toContain(
    'pilot ability',
  );
});

test('a Hot Dog runs on at heat 4 and shuts down at 5, which no other card can be set to', () => {
  const game = withAce(['Hot Dog'], { overheat: 4 }).toCombat();
  game.attack('Ace', 'Warden', { toHit: 2 }, { overheat: 4 }).toEnd().nextRound();
  expect([status(game).heat, game.player('Ana').unmoved]).toEqual([4, 1]);
  game.toCombat().attack('Ace', 'Warden', { toHit: 2 }, { overheat: 4 }).toEnd();
  expect(game.unit('Ace').changes).toEqual(['Heat 4 → 5', 'Shuts down']);
  const tooHot = { type: 'correctUnit', unitId: game.unit('Warden').id, condition: { heat: 5 } };
  expect(game.attempt(tooHot).message).toContain('ends at 4');
  const units = [{ card: game.unit('Warden').card, condition: game.unit('Ace').condition }];
  const brought = { type: 'addUnits', lanceId: game.lance('Wall').id, units };
  expect(game.attempt(brought).message).toContain('must be 4 at most');
});

test('a Hot Dog at heat 5 is at the top of the usual scale once the option is off', () => {
  const game = withAce(['Hot Dog']);
  game.do({ type: 'correctUnit', unitId: game.unit('Ace').id, condition: { heat: 5 } });
  game.do({ type: 'setSettings', pilotAbilities: false });
  expect(status(game, 'Ace')).toMatchObject({ heat: 4, shutDown: true });
  game.do({ type: 'editUnit', unitId: game.unit('Ace').id, abilities: [] });
  const { sides } = rematchOf(game.game, whoIs(HOST, game.game.battle, game.game.access), true);
  expect(sides[0].players[0].force[0].units[0].condition.heat).toBe(4);
});

test("a Forward Observer's own attack adds nothing to the fire that it spots for", () => {
  const spotted = (abilities) => {
    const game = withPilots(
      formation('Line', undefined, { name: 'Ace', abilities }, { name: 'Mortar', specials: ['IF1'] }),
    ).toCombat();
    const shot = game.shot('Mortar', 'Warden', { toHit: 2 }, { kind: 'indirect', range: 'medium' });
    return game.do({ ...shot, spotter: { unitId: game.unit('Ace').id } }).lastLine;
  };
  expect(spotted([])).toContain('needed 10');
  expect(spotted(['Forward Observer'])).toContain('needed 9');
});

test('a Multi-Tasker attacks twice, and overheats once', () => {
  const half = { using: ['Multi-Tasker'], overheat: 1 };
  const game = withAce(['Multi-Tasker'], { damage: '4/4/4', overheat: 2 }).toCombat();
  expect(game.attack('Ace', 'Warden', { toHit: 9 }, half).lastLine).toContain('for 3');
  expect(game.refusal(game.shot('Ace', 'Warden', { toHit: 9 }, half))).toBe('overheatSpent');
  const plain = { using: ['Multi-Tasker'] };
  expect(game.attack('Ace', 'Warden', { toHit: 9 }, plain).lastLine).not.toContain('not its first');
  expect(game.attack('Ace', 'Warden', { toHit: 9 }, plain).lastLine).toContain('not its first');
});

test("a Sharpshooter's margin asks for the critical roll", () => {
  const game = withAce(['Sharpshooter']).toCombat();
  const still = { unitId: game.unit('Ace').id, moved: 'still' };
  expect(game.refusal(game.shot(still, 'Warden', { toHit: 8 }))).toBe('rollDue');
  expect(game.refusal(game.shot(still, 'Warden', { toHit: 7 }))).toBe('accepted');
});

test('Human TRO is spent by a miss too, and comes back with Undo', () => {
  const game = withAce(['Human TRO']).toCombat();
  const called = game.shot('Ace', 'Warden', { toHit: 2 }, { using: ['Human TRO'] });
  expect(game.do(called).refusal(called)).toBe('noUses');
  expect(game.undo().refusal(called)).toBe('accepted');
});

test('Combat Intuition is a reminder that recharges over three rounds', () => {
  const game = withAce(['Combat Intuition']).initiative(9, 4);
  const use = () => game.refusal(inRound(game, 'spendUse', { key: 'Combat Intuition', by: 1 }));
  expect(remindersOf(game.view, game.unit('Ace'), 'movement')).toMatchObject([{ uses: { left: 1 } }]);
  const rounds = [1, 2, 3, 4].map(() => {
    const answer = use();
    game.toCombat().toEnd().nextRound();
    return answer;
  });
  expect(rounds).toEqual(['accepted', 'noUses', 'noUses', 'accepted']);
});

test('a counter that the app spends can be put right by hand', () => {
  const game = withAce(['Lucky 2']).toCombat();
  const spend = (by) => game.do(inRound(game, 'spendUse', { key: 'Lucky', by }));
  const left = () => allRemindersOf(game.view, game.unit('Ace'))[0].uses.left;
  expect([1, 1, -1].map((by) => spend(by) && left())).toEqual([1, 0, 1]);
});

describe('a Blood Stalker', () => {
  const stalk = (game, quarryId) => about(game, 'nameQuarry', { quarryId });

  test('is −1 at its quarry and +2 at others, until that is destroyed', () => {
    const game = withAce(['Blood Stalker']);
    game.do(stalk(game, game.unit('Post').id)).toCombat();
    const numbers = (...names) => names.map((name) => needed(game, 'Ace', name, { toHit: 2 }));
    expect(numbers('Post', 'Warden')).toEqual([5, 8]);
    destroy(game, 'Post');
    expect(numbers('Warden')).toEqual([6]);
  });

  test('names no friend, and a whole lance only with its formation', () => {
    const alone = withAce(['Blood Stalker']);
    for (const { id } of [alone.unit('Ace'), alone.lance('Wall'), { id: 'u99' }])
      expect(alone.refusal(stalk(alone, id))).toBe('badQuarry');
    const pack = withPilots(formation('Line', 'Pursuit', 'Ace', 'B', 'C', 'D'));
    expect(pack.do(stalk(pack, pack.lance('Wall').id)).lastLine).toBe(
      'Ace (A1), B (A2) and C (A3) stalk Wall',
    );
    expect(needed(destroy(pack.toCombat(), 'Post'), 'B', 'Rail', { toHit: 2 })).toBe(5);
  });
});

describe('intimidating and enraging', () => {
  const taunt = (game, kind, dice, target = { unitId: game.unit('Warden').id }) =>
    inRound(game, 'taunt', { kind, target, dice });

  test('a victim is slower for the next round only, and worse at that one unit', () => {
    const game = withPilots(
      formation('Line', undefined, { name: 'Ace', abilities: ['Demoralizer'] }, 'B'),
    ).toCombat();
    expect(game.do(taunt(game, 'intimidate', 10)).lastLine).toContain('intimidated Warden (B1) (needed 10');
    expect(game.refusal(taunt(game, 'intimidate', 12))).toBe('alreadyTried');
    expect(status(game, 'Warden').ground.total).toBe(10);
    game.toEnd().toCombat();
    expect(status(game, 'Warden').ground.total).toBe(8);
    expect(['Ace', 'B'].map((name) => needed(game, 'Warden', name, { toHit: 2 }))).toEqual([7, 6]);
    expect(needed(game.toEnd().toCombat(), 'Warden', 'Ace', { toHit: 2 })).toBe(6);
  });

  test('enraging is its attack, even when it fails, and needs the ability', () => {
    const game = withAce(['Antagonizer']).toCombat();
    expect(game.refusal(taunt(game, 'intimidate', 12))).toBe('noAbility');
    game.do(taunt(game, 'enrage', 8));
    expect([game.unit('Ace').combat.attacks, game.unit('Warden').pendingMarkers]).toEqual([1, undefined]);
  });

  test('a paper player is told what to mark', () => {
    const game = withAce(['Antagonizer']).toCombat();
    game.do(taunt(game, 'enrage', 9, { playerId: game.player('Bo').id, paper: {}, name: 'Tank' }));
    expect(JSON.stringify(game.view.notices)).toContain('Enraged');
  });
});

describe('Initiative', () => {
  const bonus = (game) => {
    const sideId = game.side('Red').id;
    game.do({ type: 'startGame' }).do({ type: 'setInitiative', round: 1, rolls: { [sideId]: 5 } });
    return game.view.initiative.bonuses[sideId];
  };
  const reroll = (game) => ({
    type: 'rerollInitiative',
    round: game.view.round,
    sideId: game.side('Red').id,
  });
  const genius = () => withAce(['Tactical Genius'], { commander: true });

  test('a Headhunter counts fallen commanders, or else the costliest of each lance', () => {
    const hunt = (warden, name) => bonus(destroy(withAce(['Headhunter'], {}, warden), name));
    expect([hunt({ commander: true }, 'Warden'), hunt({ commander: true }, 'Post')]).toEqual([1, 0]);
    expect([hunt({ basePoints: 50 }, 'Warden'), hunt({ basePoints: 50 }, 'Post')]).toEqual([1, 0]);
  });

  test('a Headhunter earns nothing for a commander that was brought as a wreck', () => {
    const [wreck] = formation('Old', undefined, { name: 'Hulk', commander: true }).units;
    const condition = { lostArmor: 0, lostStructure: 0, heat: 0, effects: ['destroyed'] };
    const game = withAce(['Headhunter']).bring('Bo', { name: 'Old', units: [{ ...wreck, condition }] });
    expect(bonus(game)).toBe(0);
  });

  test('a Command formation adds 1 when its commander was a Tactical Genius already', () => {
    const led = (abilities) =>
      withPilots(formation('Line', 'Command', { name: 'Ace', abilities, commander: true }, 'B', 'C'));
    expect([bonus(led(['Tactical Genius'])), bonus(led([]))]).toEqual([1, 0]);
  });

  test("Eagle's Eyes and Tactical Genius earn tokens as RCN and MHQ4 do", () => {
    const withTokens = (game) => bonus(game.do({ type: 'setSettings', initiativeBonuses: true }));
    const games = [withAce(["Eagle's Eyes"]), genius(), withAce(['Tactical Genius'])];
    expect(games.map(withTokens)).toEqual([1, 2, 0]);
  });

  test('a Tactical Genius rolls a lost one again, once in two rounds', () => {
    const game = genius().initiative(4, 9);
    expect(game.do(reroll(game), 'Ana').view.initiative.waitingFor).toEqual([game.side('Red').id]);
    expect(game.fork().undo().up).toBe('Ana');
    expect(game.fork().initiative(10).playPhase()).toBe('Bo | Ana');
    expect(game.initiative(3).refusal(reroll(game))).toBe('noUses');
    expect(game.toEnd().nextRound().initiative(4, 9).refusal(reroll(game))).toBe('noUses');
    expect(game.toEnd().nextRound().initiative(4, 9).refusal(reroll(game))).toBe('accepted');
  });

  test('but not one that was won or picked, nor after a move', () => {
    const picked = genius().do({ type: 'startGame' });
    picked.do({ type: 'pickOrder', round: 1, order: picked.view.order });
    for (const game of [genius().initiative(9, 4), genius().initiative(4, 9).finish('Ana'), picked])
      expect(game.refusal(reroll(game))).toBe('wrongMoment');
  });
});

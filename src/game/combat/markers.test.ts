import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { statusNow } from '../units/status.ts';
import { extrasLeft, otherWayOf } from './shotsMade.ts';

function skirmish(settings = {}) {
  return battle({ red: [1], blue: [1, 1] })
    .bring(
      'Ana',
      lance(
        'Hammer',
        card('Pointer', { specials: ['TAG', 'SNARC', 'INARC', 'MTAS1', 'BTAS1'] }),
        card('Mortar', { specials: ['IF1', 'LRM1/1/1', 'IATM2/2/2'] }),
        card('Lantern', { specials: ['REAR1/1/-', 'REL'], damage: '3/3/3' }),
      ),
    )
    .bring('Bo', lance('Wall', card('Warden', { armor: 9 })))
    .do({ type: 'setSettings', rules: { munitions: 'on' }, ...settings })
    .toCombat();
}

const nextCombat = (game) => game.toEnd().toCombat();
const paper = (game, name?) => ({ playerId: game.player('Cy').id, paper: {}, name });

test('Narc is an extra attack, and its beacon adds to missile damage for the rest of the game', () => {
  const game = skirmish().attack('Pointer', 'Warden', { toHit: 9 }, { extra: 'SNARC' });
  expect(game.lastLine).toBe('Pointer (A1) hit Warden (B1) with SNARC (needed 6, rolled 9); marked Narc');
  expect(Object.values(game.view.notices)[0].text).toBe('Hit by Pointer (A1), and marked Narc');
  expect(game.unit('Pointer').combat).toBeUndefined();
  expect(game.attack('Pointer', 'Warden', { toHit: 9 }).lastLine).toMatch(/for 2 \(needed 6, rolled 9\)$/);
  nextCombat(nextCombat(game));
  expect(game.fork().attack('Mortar', 'Warden', { toHit: 9 }).lastLine).toContain('for 3');
  expect(game.attack('Mortar', 'Warden', { toHit: 9 }, { targetInEcm: true }).lastLine).toContain('for 2');
});

test('undoing a beacon takes its point off the hits that followed, and Redo puts it back', () => {
  const game = skirmish()
    .attack('Pointer', 'Warden', { toHit: 9 }, { extra: 'SNARC' })
    .attack('Mortar', 'Warden', { toHit: 9 })
    .toEnd();
  game.do({ type: 'undo', seq: game.seqOf('SNARC') });
  expect(game.unit('Warden')).toMatchObject({ condition: { lostArmor: 2 } });
  expect(game.unit('Warden').markers).toBeUndefined();
  expect(game.redo().unit('Warden')).toMatchObject({ condition: { lostArmor: 3 }, markers: ['narc'] });
});

test('TAG lasts for its round, and one more than the card has is left to the table', () => {
  const game = skirmish().attack('Pointer', 'Warden', { toHit: 3 }, { extra: 'TAG' });
  expect(game.unit('Warden').markers).toEqual(['spotted']);
  const left = () =>
    extrasLeft(game.view, game.unit('Pointer'), game.view.settings.rules).map(({ code }) => code);
  expect(left()).not.toContain('TAG');
  expect(game.attack('Pointer', 'Warden', { toHit: 9 }, { extra: 'TAG' }).lastLine).toContain('more often');
  expect(nextCombat(game).unit('Warden').markers).toBeUndefined();
  expect(left()).toContain('TAG');
});

test('a taser shuts its target down for the next round only, and it is not counted in that Movement', () => {
  const game = skirmish().attack('Pointer', 'Warden', { toHit: 9, shock: 10 }, { extra: 'MTAS' });
  expect(game.fork().refusal(game.shot('Warden', 'Pointer', { toHit: 2 }))).toBe('accepted');
  game.toEnd().nextRound();
  expect(game.player('Bo').unmoved).toBe(0);
  expect(game.toCombat().refusal(game.shot('Warden', 'Pointer', { toHit: 2 }))).toBe('shutDown');
  expect(game.attack('Mortar', 'Warden', { toHit: 5 }).lastLine).toContain('needed 0');
  expect(game.toEnd().nextRound().player('Bo').unmoved).toBe(1);
});

test("a battle armor taser's shots are for the game", () => {
  const game = skirmish().attack('Pointer', 'Warden', { toHit: 3 }, { extra: 'BTAS' });
  expect(nextCombat(game).refusal(game.shot('Pointer', 'Warden', { toHit: 3 }, { extra: 'BTAS' }))).toBe(
    'noShotsLeft',
  );
});

test('a pulse slows its target and spoils its aim in the next round', () => {
  const game = nextCombat(skirmish().attack('Mortar', 'Warden', { toHit: 9 }, { munition: 'improvedPulse' }));
  expect(statusNow(game.unit('Warden'), game.view.settings.rules).move).toBe('8"');
  expect(game.attack('Warden', 'Mortar', { toHit: 2 }).lastLine).toContain('needed 7');
  expect(statusNow(nextCombat(game).unit('Warden'), game.view.settings.rules).move).toBe('10"');
});

test('every second explosive pod deals a point', () => {
  const game = skirmish();
  const pod = (extra) =>
    game.attack('Pointer', 'Warden', { toHit: 9 }, { extra, munition: 'explosivePod', weapon: extra });
  expect(pod('SNARC').unit('Warden').pending).toBeUndefined();
  expect(pod('INARC').unit('Warden').pending.armor).toBe(1);
});

test("a paper target's player is told, and the game keeps the marker under the unit's name", () => {
  const game = skirmish();
  game.attack('Pointer', paper(game, 'Tank'), { toHit: 9 }, { extra: 'SNARC' });
  expect(Object.values(game.view.notices)[0].text).toContain('Mark it "Narc" for the rest of the game.');
  const damageTo = (name) =>
    game
      .fork()
      .attack('Mortar', paper(game, name), { toHit: 9 })
      .lastLine.match(/for (\d)/)[1];
  expect([damageTo('tank'), damageTo('Truck'), damageTo(undefined)]).toEqual(['3', '2', '2']);
  game.attack('Mortar', paper(game, 'Tank'), { toHit: 9 }).do({ type: 'undo', seq: game.seqOf('SNARC') });
  expect(game.lastLine).toContain('rub out "Narc"');
  expect(game.lastLine).toContain("now Mortar (A2) hit Cy's Tank for 2");
});

test('a marker is put right by hand, and the count follows', () => {
  const game = skirmish().toEnd().nextRound();
  const shock = (on) => ({ type: 'setMarker', unitId: game.unit('Warden').id, marker: 'shutDown', on });
  expect(game.refusal(shock(false))).toBe('noChange');
  expect(game.do(shock(true)).player('Bo').unmoved).toBe(0);
  expect(game.refusal(shock(true))).toBe('noChange');
  expect(game.do(shock(false)).player('Bo').unmoved).toBe(1);
});

test('the game knows that REAR fire is still to come, and takes the two as one attack', () => {
  const game = skirmish().attack('Lantern', 'Warden', { toHit: 9 }, { rearFired: 'medium' });
  const due = () => otherWayOf(game.viewAs('Ana'), game.unit('Lantern').id);
  expect(due()).toEqual({ kind: 'rearWeapons', range: 'medium' });
  expect(game.attack('Lantern', 'Warden', { toHit: 2 }, due()).lastLine).not.toContain('not its first');
  expect(due()).toEqual({});
  game.do({ type: 'undo', seq: game.seqOf('hit Warden') });
  expect(due()).toEqual({ rearFired: 'medium' });
});

test("a critical roll that was owed still counts the attacker's REL", () => {
  const game = skirmish();
  game.do({
    type: 'editUnit',
    unitId: game.unit('Warden').id,
    card: card('Warden', { armor: 0, structure: 9, specials: ['CR'] }),
  });
  const atOnce = game.fork().attack('Lantern', 'Warden', { toHit: 9, critical: 7 });
  game.do({ ...game.shot('Lantern', 'Warden', { toHit: 9 }), oweRest: true });
  game.do({
    type: 'finishHit',
    hitId: Object.keys(game.view.owedHits)[0],
    rolls: [{ purpose: 'critical', total: 7 }],
  });
  expect(game.unit('Warden').pending.effects).toEqual(['weapon']);
  expect(game.unit('Warden').pending).toEqual(atOnce.unit('Warden').pending);
});

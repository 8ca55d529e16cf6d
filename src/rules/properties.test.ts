import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rules from './index.ts';
import { club, seventh, unit } from './testing/units.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 3025, numRuns: 100 });
const preset = fc.constantFrom(club, seventh, { ...seventh, variableDamage: 'attackRolls' });
const card = fc.record({
  type: fc.constantFrom(...rules.UNIT_TYPE_CODES),
  move: fc.constantFrom('2"', '10"j', '6"/10"j', '18"v', '6a'),
  damage: fc.constantFrom('0*/0*/0', '1/1/1', '5/4/2'),
  specials: fc.subarray(['CASE', 'TSM', 'RFA', 'SHLD', 'BAR', 'JMPS1', 'HT1/1/-', 'TUR(1/1/1,IF1)']),
});

function expectSound(value) {
  if (typeof value !== 'object' || value === null) return;
  if (value.parts) expect(value.parts.reduce((total, part) => total + part.value, 0)).toBe(value.total);
  Object.values(value).forEach(expectSound);
}

test('no run of hits and heat gives a negative value, and parts add up', () => {
  check(card, card, preset, fc.array(fc.nat(), { minLength: 3 }), (a, b, switches, luck) => {
    let target = unit({ ...b, structure: 12 });
    let turn = 0;
    const roll = ({ dice }) => dice + (luck[turn++ % luck.length] % (dice * 5 + 1));
    for (let round = 0; round < 6; round++) {
      const resolve = (dice) => rules.resolveAttack(unit(a), target, {}, switches, dice);
      const progress = resolve(rules.rollTheRest(resolve, roll));
      if (progress.code === 'targetDestroyed') break;
      const marked = rules.applyMarks(target.condition, progress.outcome.target.marks);
      const end = rules.endPhase(
        { ...target, marked },
        { fired: true, weaponHeat: progress.outcome.heat.total },
        switches,
      );
      expectSound([progress, end]);
      expect(JSON.stringify(end, (key, value) => (key === 'parts' ? undefined : value))).not.toMatch(/-\d/);
      target = { card: target.card, condition: end.condition };
    }
  });
});

test('the parsers never throw, and read back what they print', () => {
  const bits = fc.constantFrom(...'1 20 0* / /2 " j a - , ( ) TUR( IF HT JMPS .5'.split(' '));
  check(
    fc.oneof(
      fc.string(),
      fc.array(bits).map((list) => list.join('')),
    ),
    card,
    (noise, printed) => {
      for (const move of [noise, printed.move].map((text) => rules.parseMove(text)).filter(Boolean)) {
        expect(rules.parseMove(rules.printMove(move))).toEqual(move);
      }
      rules.parseDamage(noise);
      expect(rules.printDamage(rules.parseDamage(printed.damage))).toBe(printed.damage);
      const tokens = rules.splitSpecials([...printed.specials, noise].join(','));
      expect(tokens.map(rules.parseSpecial).map(rules.printSpecial)).toEqual(tokens);
    },
  );
});

test('every fire ends, and as forecast when no roll intervenes', () => {
  const piece = fc.record({ terrain: fc.constantFrom(...rules.TERRAINS), tf: fc.option(fc.nat(40)) });
  check(piece, fc.nat(4), preset, (ground, force, switches) => {
    let field = { wind: { direction: 'south', force }, fires: [rules.lightFire('f', ground, 1)], clouds: [] };
    const { outRound, smokeGoneRound, leaves } = rules.forecast(field.fires[0], 1);
    for (let round = 1; round <= smokeGoneRound; round++) {
      expect(rules.forecast(field.fires[0], round)).toMatchObject({ outRound, smokeGoneRound, leaves });
      const resolve = (dice) => rules.resolveFires(field, { round }, switches, dice);
      field = resolve(rules.rollTheRest(resolve, () => 2)).outcome.field;
      expect(field.fires[0].smoke === null).toBe(round === smokeGoneRound);
    }
    expect(field.fires[0]).toMatchObject({ outRound, terrain: leaves });
  });
});

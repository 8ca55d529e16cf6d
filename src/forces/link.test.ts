import { expect, test } from 'vitest';
import { pack } from '../common/packing.ts';
import { undamaged } from '../rules/card/condition.ts';
import { writeForceJson } from './formats/lancecall.ts';
import { FORCE_LINK, readForceLink } from './link.ts';
import { readForce } from './read.ts';
import { HERON, MUDLARK, read } from './testing/files.ts';

const FORCE = {
  name: 'Iron Herons',
  lances: [
    {
      name: 'Alpha',
      units: [
        { card: HERON, condition: { ...undamaged(), lostArmor: 2 }, pilot: 'Götz' },
        { card: MUDLARK, condition: undamaged() },
      ],
    },
  ],
};

/** Players keep links, so this one must open in every release. Never make it anew. */
const FIRST_LINK =
  '1.IzW4PYvy8xQ8UoFkMdYQd8wpyEjEF94eh1eCjAjx0AVFC2bQA62CBb1RjJK-BVrwGwEzAlrwA3VAg98YJfiBkYgc_KA8hjP0DS3xBDDQICIDGJFN3A9vK6kCJ3A0__uWpuQkFmUrhCTmZaNlPvS0B_Q7KKuiJD1QoGFLeaC0hnAfKCCQvI5UIhnpA0NQB1iMaOIODCNj6qS2WCAEAA.cec697';

function packed(force) {
  return pack(writeForceJson(force), FORCE_LINK);
}

function withUnits(units) {
  return { ...FORCE, lances: [{ name: 'Alpha', units }] };
}

test('a link gives the force that went into it', () => {
  expect(readForceLink(packed(FORCE))).toEqual(FORCE);
});

test('a link of the first release that made links opens', () => {
  expect(readForceLink(FIRST_LINK)).toEqual(FORCE);
});

test("a pasted link is read like a file, whichever server's it is", async () => {
  const { force, warnings } = await read(`Here is mine: http://club.test/forces/shared#${packed(FORCE)}`);
  expect([force, warnings]).toEqual([FORCE, []]);
});

test('a pasted link that is cut off says so', async () => {
  const link = `http://club.test/forces/shared#${packed(FORCE).slice(0, -20)}`;
  expect((await readForce(link)).message).toMatch(/^This link is cut off/);
});

test('a link with a unit that cannot be played is refused whole, and names it', () => {
  const units = [HERON, { ...MUDLARK, size: 9 }].map((card) => ({ card, condition: undamaged() }));
  expect(readForceLink(packed(withUnits(units))).message).toMatch(/link is damaged.*Mudlark Tank.*Size/);
});

test('a link with more lances than a force may have is refused', () => {
  const lances = Array.from({ length: 1001 }, () => ({ name: 'Alpha', units: [] }));
  expect(readForceLink(packed({ ...FORCE, lances })).code).toBe('tooLarge');
});

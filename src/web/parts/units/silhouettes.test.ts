import { expect, test } from 'vitest';
import { silhouetteOf } from './silhouettes.ts';

test.each([
  ['BM', '10"/6"j', 'mech'],
  ['CV', '8"t', 'tracked'],
  ['CV', '20"v', 'vtol'],
  ['SV', '12"w(b)', 'wheeled'],
  ['SV', '6a', 'fighter'],
  ['BA', '10"v', 'battleArmor'],
  ['CI', '6"t', 'infantry'],
  ['DS', '3p', 'ship'],
  ['BD', '0"', 'building'],
] as const)('a %s that moves %s is drawn as %s', (type, move, drawn) => {
  expect(silhouetteOf({ type, move })).toBe(drawn);
});

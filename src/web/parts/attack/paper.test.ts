import { expect, test } from 'vitest';
import { DEFAULT_RULES, PHYSICAL_KINDS, targetNumber } from '../../../rules/index.ts';
import { readyFor, TYPE_KEYS } from './paper.ts';

test.each(PHYSICAL_KINDS)('choosing %s makes it possible, whatever the attacker was before', (kind) => {
  for (const type of Object.keys(TYPE_KEYS)) {
    for (const before of PHYSICAL_KINDS) {
      const attacker = readyFor(kind, readyFor(before, { type }));
      expect(targetNumber(attacker, {}, { kind }, DEFAULT_RULES).allowed).toBe(true);
    }
  }
});

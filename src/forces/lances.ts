import { shorten } from '../common/text.ts';
import type { ForceUnit, Lance } from './force.ts';
import { FORCE_LIMITS } from './limits.ts';

const LANCE_SIZE = 4;

export function inFours(units: readonly ForceUnit[]): Lance[] {
  return Array.from({ length: Math.ceil(units.length / LANCE_SIZE) }, (_, at) => ({
    name: '',
    units: units.slice(at * LANCE_SIZE, (at + 1) * LANCE_SIZE),
  }));
}

/** Names the unnamed `Lance 1`, `Lance 2` and so on, and numbers a name repeated in any case: `Alpha`, `Alpha 2`. */
export function withDistinctNames(lances: readonly Lance[]): Lance[] {
  const taken = new Set(lances.map((lance) => lance.name.toLowerCase()));
  const lastNumbers = new Map<string, number>([['', 0]]);
  return lances.map((lance) => {
    const key = lance.name.toLowerCase();
    let number = lastNumbers.get(key);
    lastNumbers.set(key, 1);
    if (number === undefined) return lance;
    let name = lance.name;
    while (taken.has(name.toLowerCase())) {
      const ending = ` ${++number}`;
      name = shorten(lance.name || 'Lance', FORCE_LIMITS.nameLength - ending.length) + ending;
    }
    taken.add(name.toLowerCase());
    lastNumbers.set(key, number);
    return { ...lance, name };
  });
}

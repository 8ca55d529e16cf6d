import type { ForceUnit, Lance } from './force.ts';
import { FORCE_LIMITS } from './limits.ts';
import { shorten } from './text.ts';

const LANCE_SIZE = 4;

export function inFours(units: readonly ForceUnit[]): Lance[] {
  return Array.from({ length: Math.ceil(units.length / LANCE_SIZE) }, (_, at) => ({
    name: '',
    units: units.slice(at * LANCE_SIZE, (at + 1) * LANCE_SIZE),
  }));
}

/** Names the unnamed `Lance 1`, `Lance 2` and so on, and numbers a repeated name: `Alpha`, `Alpha 2`. */
export function withDistinctNames(lances: readonly Lance[]): Lance[] {
  const taken = new Set(lances.map((lance) => lance.name));
  const lastNumbers = new Map<string, number>([['', 0]]);
  return lances.map((lance) => {
    let number = lastNumbers.get(lance.name);
    lastNumbers.set(lance.name, 1);
    if (number === undefined) return lance;
    let name = lance.name;
    while (taken.has(name)) {
      const ending = ` ${++number}`;
      name = shorten(lance.name || 'Lance', FORCE_LIMITS.nameLength - ending.length) + ending;
    }
    taken.add(name);
    lastNumbers.set(lance.name, number);
    return { ...lance, name };
  });
}

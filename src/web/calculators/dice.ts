import { rollDie } from '../platform/die.ts';
/** What a dice pad's tap comes to. A calculator's rolls are the phone's own, and no game records them. */
export function totalOf(entered: number | 'roll'): number {
  return entered === 'roll' ? rollDie() + rollDie() : entered;
}

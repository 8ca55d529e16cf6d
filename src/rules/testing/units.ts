import { undamaged } from '../card/condition.ts';
import { PRESETS } from '../switches.ts';

export const { club, seventh } = PRESETS;

export function unit(card = {}, condition = {}, rest = {}) {
  const stats = { size: 2, move: '10"', damage: '2/2/1', overheat: 0, armor: 4, structure: 3, specials: [] };
  return {
    card: { name: 'Heron', type: 'BM', skill: 4, basePoints: 25, ...stats, ...card },
    condition: { ...undamaged(), ...condition },
    ...rest,
  };
}

import { type Audience, hasReserves } from '../audience.ts';
import type { Battle } from '../battle.ts';
import { allPlayers } from '../lookup.ts';
import type { Unit } from './unit.ts';

/** Every unit but other sides' reserves. With nothing to hide it is the battle's own table, which spares the diff. */
export function unitsView(battle: Battle, audience: Audience): Readonly<Record<string, Unit>> {
  const sides = battle.sides.filter(({ id, players }) => !audience.includes(id) && players.some(hasReserves));
  if (sides.length === 0) return battle.units;
  const units = { ...battle.units };
  const lances = allPlayers({ sides }).flatMap(({ force }) => force);
  for (const { reserve, unitIds } of lances) if (reserve) for (const unitId of unitIds) delete units[unitId];
  return units;
}

import type { Audience } from '../audience.ts';
import type { Battle } from '../battle.ts';
import type { Unit } from './unit.ts';

/** Every unit but other sides' reserves. With nothing to hide it is the battle's own table, which spares the diff. */
export function unitsView(battle: Battle, audience: Audience): Readonly<Record<string, Unit>> {
  const hidden = battle.sides
    .filter(({ id }) => !audience.includes(id))
    .flatMap(({ players }) =>
      players.flatMap(({ force }) => force.flatMap(({ reserve, unitIds }) => (reserve ? unitIds : []))),
    );
  if (hidden.length === 0) return battle.units;
  const units = { ...battle.units };
  for (const unitId of hidden) delete units[unitId];
  return units;
}

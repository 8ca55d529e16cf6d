import type { JSX } from 'preact';
import { survivors } from '../../../game/units/status.ts';
import type { View } from '../../../game/view.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { useSession } from '../../link/context.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { UnitRow } from '../../parts/units/UnitRow.tsx';

/** More would push the rest of the Turn screen away. They are in the Units tab. */
const MOST_UNITS = 8;

/** It stops as soon as it knows, since working out every card of a big game would hold up the next turn. */
function hasTooMany(view: View, sides: View['sides']): boolean {
  let units = 0;
  for (const lance of sides.flatMap(({ players }) => players.flatMap(({ force }) => force))) {
    units += survivors(view, [lance]).length;
    if (units > MOST_UNITS) return true;
  }
  return false;
}

/** In a small game on a wide screen: the cards that those who are up are playing against. */
export function Opponents(): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const upIds = view.turns.map(({ playerId }) => playerId);
  const others = view.sides.filter(({ players }) => !players.some(({ id }) => upIds.includes(id)));
  if (upIds.length === 0 || hasTooMany(view, others)) return null;
  const sides = others
    .map((side) => ({ side, units: side.players.flatMap(({ force }) => survivors(view, force)) }))
    .filter(({ units }) => units.length > 0);
  return (
    <>
      {sides.map(({ side, units }) => (
        <section
          key={side.id}
          class="panel unit-opponents"
          style={sideStyle(side)}
          aria-label={`${side.name}'s cards`}
        >
          <h2 class="eyebrow muted">
            <Hex side={side} /> <bdi>{side.name}</bdi>
          </h2>
          <div class="menu">
            {units.map((unit) => (
              <UnitRow
                key={unit.id}
                unit={unit}
                table={view}
                moving={view.phase === 'movement'}
                to={session.path(`units/${unit.id}`)}
              />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

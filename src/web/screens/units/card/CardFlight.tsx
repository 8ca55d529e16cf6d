import type { JSX } from 'preact';
import { combatantOf } from '../../../../game/units/status.ts';
import { describeLoad } from '../../../../rules/aerospace/bombs.ts';
import { printDamage } from '../../../../rules/card/damage.ts';
import { batteriesOf } from '../../../../rules/unit/arcs.ts';
import { factsOf, staysInSpace } from '../../../../rules/unit/facts.ts';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

/** A large craft's arcs, and the bombs aboard. */
export function CardFlight({ unit, rules }: UnitProps): JSX.Element {
  const { card, condition, bombs = [] } = unit;
  const worn = batteriesOf(card, condition.effects).map(
    ({ name, damage }) => `${name} ${printDamage(damage)}`,
  );
  return (
    <>
      {card.arcs?.map((arc) => (
        <p key={arc}>{arc}</p>
      ))}
      {card.arcs && condition.effects.includes('weapon') && (
        <p>
          <strong>After Weapon Hits:</strong> {worn.join(', ') || 'no weapons left'}
        </p>
      )}
      {bombs.length > 0 && (
        <p>
          <strong>Bombs:</strong> {describeLoad(bombs).join(', ')}
        </p>
      )}
      {staysInSpace(factsOf(combatantOf(unit), rules)) && (
        <p class="hint">Space is left to the players, and so are this craft's critical hits.</p>
      )}
    </>
  );
}

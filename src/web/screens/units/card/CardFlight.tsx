import type { JSX } from 'preact';
import { combatantOf } from '../../../../game/units/status.ts';
import { describeLoad } from '../../../../rules/aerospace/bombs.ts';
import { printDamage } from '../../../../rules/card/damage.ts';
import { batteriesOf } from '../../../../rules/unit/arcs.ts';
import { factsOf, staysInSpace } from '../../../../rules/unit/facts.ts';
import { arcTable } from '../../../parts/units/arcTable.ts';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

/** A large craft's arcs, and the bombs aboard. */
export function CardFlight({ unit, rules }: UnitProps): JSX.Element {
  const { card, condition, bombs = [] } = unit;
  const arcs = arcTable(card);
  const worn = batteriesOf(card, condition.effects).map(
    ({ name, damage }) => `${name} ${printDamage(damage)}`,
  );
  return (
    <>
      {arcs && (
        <table class="unit-arcs" aria-label="Damage by arc">
          <tbody>
            {arcs.rows.map(({ side, damage, specials }, at) => (
              <tr key={at}>
                <th scope="row">{side}</th>
                <td>
                  {Object.entries(damage).map(([weapon, values]) => (
                    <span key={weapon}>
                      {weapon !== 'STD' && `${weapon} `}
                      <b>{values}</b>{' '}
                    </span>
                  ))}
                  <span class="muted">{specials.join(', ')}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {arcs && condition.effects.includes('weapon') && (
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

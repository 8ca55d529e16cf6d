import type { JSX } from 'preact';
import { type Cards, loadedOf } from '../../../../game/units/aboard.ts';
import { statusNow } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { parseDamage, printDamage } from '../../../../rules/card/damage.ts';
import { cardTmm } from '../../../../rules/card/move.ts';
import { currentMove } from '../../../../rules/force/transport.ts';
import { damageSteps } from '../../../../rules/unit/damageSteps.ts';
import { EFFECT_LABELS } from '../../../../rules/unit/effects.ts';
import { pavedMove } from '../../../../rules/unit/mobility.ts';
import { Parts } from '../../../parts/dice/WorkingDisplay.tsx';

/** How each value that has changed came from the printed one. */
export function Workings({ table, unit }: { table: Cards; unit: Unit }): JSX.Element | null {
  const { rules } = table.settings;
  const { ground, jump, sprint } = currentMove(loadedOf(table, unit), rules);
  const status = statusNow(unit, rules);
  const printed = parseDamage(unit.card.damage) ?? status.damage;
  const steps = damageSteps(unit.card, unit.condition.effects, rules).map(({ effect, damage }) => [
    EFFECT_LABELS.rows[effect],
    printDamage(damage),
  ]);
  const workings = Object.entries({
    [cardTmm(unit.card) === null ? 'Thrust' : 'Move']: ground,
    ...(jump.parts[0]?.value ? { Jump: jump } : {}),
    ...(cardTmm(unit.card) === null ? {} : { TMM: status.tmm }),
  }).filter(([, { parts }]) => parts.length > 1);
  const paved = pavedMove({ ...status, ground, sprint });
  if (workings.length + steps.length === 0 && !paved) return null;
  return (
    <section class="unit-workings" aria-label="Working">
      {workings.map(([label, { parts }]) => [
        <strong key={label}>{label}</strong>,
        <Parts key={`${label} parts`} parts={parts} />,
      ])}
      {paved && (
        <>
          <strong>Paving, ice</strong>
          <ul class="working-parts">
            <li>
              {paved.title} <b>{paved.ground}"</b>
            </li>
            <li>
              Sprint <b>{paved.sprint}"</b>
            </li>
          </ul>
        </>
      )}
      {steps.length > 0 && (
        <>
          <strong>Damage</strong>
          <ul class="working-parts">
            {[['Printed', printDamage(printed)], ...steps].map(([label, values]) => (
              <li key={values}>
                {label} <b>{values}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

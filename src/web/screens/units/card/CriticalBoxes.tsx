import type { JSX } from 'preact';
import { combatantOf, markedOf } from '../../../../game/units/status.ts';
import { criticalTableFor } from '../../../../rules/damage/critical.ts';
import { countOf, EFFECT_LABELS } from '../../../../rules/unit/effects.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { boxesFor, CRITICAL_ROWS, ROWS_OF_TABLE } from '../../../parts/units/criticalRows.ts';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

/** As on a printed card. A solid box is in force, and one that is struck through is pending. */
export function CriticalBoxes({ unit, rules }: UnitProps): JSX.Element | null {
  const table = criticalTableFor(factsOf(combatantOf(unit), rules));
  if (!table) return null;
  return (
    <div class="unit-criticals">
      {ROWS_OF_TABLE[table].map((effect) => {
        const [name] = CRITICAL_ROWS[effect];
        const boxes = boxesFor(unit.card, effect);
        const taken = countOf(unit.condition.effects, effect);
        const marked = countOf(markedOf(unit).effects, effect);
        const pending = marked > taken ? `, ${marked - taken} pending` : '';
        return (
          <p key={effect} role="img" aria-label={`${EFFECT_LABELS.rows[effect]}: ${taken}${pending}`}>
            {name}
            <span class="unit-pips">
              {Array.from({ length: Math.max(boxes, marked) }, (_, index) => (
                <i key={index} class={index < taken ? 'taken' : index < marked ? 'pending' : 'lost'} />
              ))}
            </span>
          </p>
        );
      })}
    </div>
  );
}

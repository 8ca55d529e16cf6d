import type { JSX } from 'preact';
import { combatantOf, markedOf } from '../../../../game/units/status.ts';
import type { Effect } from '../../../../rules/card/condition.ts';
import { type CriticalTable, criticalTableFor } from '../../../../rules/damage/critical.ts';
import { countOf, EFFECT_LABELS } from '../../../../rules/unit/effects.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

/** A row's name and how many boxes it has. It gains more when a unit has taken more such hits. */
const ROWS = {
  engine: ['Engine', 2],
  fireControl: ['Fire Control', 4],
  mp: ['MP', 4],
  weapon: ['Weapons', 4],
  motiveMinor: ['Motive −2"', 2],
  motiveMajor: ['Motive ½', 2],
  motiveImmobile: ['Motive 0', 1],
} satisfies Partial<Record<Effect, [string, number]>>;

const ROWS_OF: Record<CriticalTable, (keyof typeof ROWS)[]> = {
  mech: ['engine', 'fireControl', 'mp', 'weapon'],
  protoMech: ['fireControl', 'mp', 'weapon'],
  vehicle: ['engine', 'fireControl', 'weapon', 'motiveMinor', 'motiveMajor', 'motiveImmobile'],
};

/** As on a printed card. A solid box is in force, and one that is struck through is pending. */
export function CriticalBoxes({ unit, rules }: UnitProps): JSX.Element | null {
  const table = criticalTableFor(factsOf(combatantOf(unit), rules));
  if (!table) return null;
  return (
    <div class="unit-criticals">
      {ROWS_OF[table].map((effect) => {
        const [name, boxes] = ROWS[effect];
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

/** What a printed card shows that depends on the unit's type. */

import type { ForceUnit } from '../../../../forces/force.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import { AIR_RANGES } from '../../../../rules/attack/airNumber.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { isLargeCraft } from '../../../../rules/card/card.ts';
import { undamaged } from '../../../../rules/card/condition.ts';
import { criticalTableFor } from '../../../../rules/damage/critical.ts';
import { DEFAULT_RULES } from '../../../../rules/switches.ts';
import { countOf } from '../../../../rules/unit/effects.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { firesOnlyByArc } from '../../../parts/units/arcTable.ts';
import { boxesFor, CRITICAL_ROWS, ROWS_OF_TABLE } from '../../../parts/units/criticalRows.ts';

export interface RangeValue {
  label: string;
  modifier: number;
  damage: string;
}

const BANDS = Object.values(AIR_RANGES);

/** Extreme is there for aerospace, and for whatever else has damage at it. A craft that fires only by arc has none. */
export function rangeValues(card: Card): RangeValue[] {
  if (firesOnlyByArc(card)) return [];
  const values = card.damage.split('/');
  return BANDS.slice(0, fliesOnThrust({ card }) ? BANDS.length : values.length).map(
    ({ label, modifier }, at) => ({
      label,
      modifier,
      damage: values[at] ?? '0',
    }),
  );
}

export interface BoxRow {
  label: string;
  boxes: number;
  marked: number;
}

/** None for infantry and structures. A craft in space has the boxes of a DropShip. */
export function criticalBoxes({ card, condition }: ForceUnit): BoxRow[] {
  const table = criticalTableFor(factsOf({ card, condition: undamaged() }, DEFAULT_RULES));
  const inSpace = fliesOnThrust({ card })
    ? ROWS_OF_TABLE[isLargeCraft(card.type) ? 'dropShip' : 'fighter']
    : [];
  return (table ? ROWS_OF_TABLE[table] : inSpace).map((effect) => {
    const marked = countOf(condition.effects, effect);
    return { label: CRITICAL_ROWS[effect][0], boxes: Math.max(boxesFor(card, effect), marked), marked };
  });
}

/** What a printed card shows that depends on the unit's type. */

import { ARC_WEAPONS, NO_DAMAGE } from '../../../../forces/check/parts.ts';
import type { ForceUnit } from '../../../../forces/force.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import { splitSpecials } from '../../../../rules/abilities/specials.ts';
import { AIR_RANGES } from '../../../../rules/attack/airNumber.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { isLargeCraft } from '../../../../rules/card/card.ts';
import { undamaged } from '../../../../rules/card/condition.ts';
import { criticalTableFor } from '../../../../rules/damage/critical.ts';
import { DEFAULT_RULES } from '../../../../rules/switches.ts';
import { countOf } from '../../../../rules/unit/effects.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { boxesFor, CRITICAL_ROWS, ROWS_OF_TABLE } from '../../../parts/units/criticalRows.ts';

export interface RangeValue {
  label: string;
  modifier: number;
  damage: string;
}

const BANDS = Object.values(AIR_RANGES);

/** Extreme is there for aerospace, and for whatever else has damage at it. A craft that fires only by arc has none. */
export function rangeValues(card: Card): RangeValue[] {
  if (card.damage === NO_DAMAGE && arcTable(card)) return [];
  const values = card.damage.split('/');
  return BANDS.slice(0, fliesOnThrust({ card }) ? BANDS.length : values.length).map(
    ({ label, modifier }, at) => ({
      label,
      modifier,
      damage: values[at] ?? '0',
    }),
  );
}

type ArcWeapon = (typeof ARC_WEAPONS)[number];

export interface ArcRow {
  side: string;
  damage: Partial<Record<ArcWeapon, string>>;
  specials: string[];
}

const ARC_DAMAGE = new RegExp(`^(${ARC_WEAPONS.join('|')})?([\\d*-]+(?:/[\\d*-]+){2,3})$`);

/** An arc is stored as text, such as `Front: 3/3/1/-, CAP-/-/-/-, ENE`. */
function arcRow(text: string): ArcRow {
  const colon = text.indexOf(':');
  const row: ArcRow = { side: text.slice(0, Math.max(0, colon)), damage: {}, specials: [] };
  for (const token of splitSpecials(text.slice(colon + 1))) {
    const [, label = 'STD', values] = ARC_DAMAGE.exec(token) ?? [];
    const weapon = ARC_WEAPONS.find((each) => each === label && !row.damage[each]);
    if (!values || !weapon) row.specials.push(token);
    else if (/[1-9*]/.test(values)) row.damage[weapon] = values;
  }
  return row;
}

/** The arcs, with a column for each kind of weapon that the craft has. Null when they hold nothing. */
export function arcTable({ arcs = [] }: Card): { weapons: ArcWeapon[]; rows: ArcRow[] } | null {
  const rows = arcs.map(arcRow);
  const weapons = ARC_WEAPONS.filter((weapon) => rows.some(({ damage }) => damage[weapon]));
  return weapons.length > 0 || rows.some(({ specials }) => specials.length > 0) ? { weapons, rows } : null;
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

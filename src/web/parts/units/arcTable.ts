/** A large craft's arcs as a card shows them. */

import { ARC_WEAPONS, NO_DAMAGE } from '../../../forces/check/parts.ts';
import { splitSpecials } from '../../../rules/abilities/specials.ts';
import type { Card } from '../../../rules/card/card.ts';

type ArcWeapon = (typeof ARC_WEAPONS)[number];

interface ArcRow {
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

/** Some support vehicles come with four empty arcs beside damage of their own. */
export function firesOnlyByArc(card: Card): boolean {
  return card.damage === NO_DAMAGE && arcTable(card) !== null;
}

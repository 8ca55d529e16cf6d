/** A large craft's arcs as a card shows them. */

import { NO_DAMAGE } from '../../../forces/check/parts.ts';
import type { Card } from '../../../rules/card/card.ts';
import { ARC_WEAPONS, type ArcWeapon, parseArc } from '../../../rules/unit/arcText.ts';

interface ArcRow {
  side: string;
  damage: Partial<Record<ArcWeapon, string>>;
  specials: string[];
}

function arcRow(text: string): ArcRow {
  const { side, weapons, specials } = parseArc(text);
  const carried = weapons.filter(({ damage }) => damage.some((value) => value !== 0));
  return { side, damage: Object.fromEntries(carried.map(({ kind, printed }) => [kind, printed])), specials };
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

/** A large craft's arc is stored as text, such as `Front: 3/3/1/-, CAP-/-/-/-, ENE`. */

import { splitSpecials } from '../abilities/specials.ts';
import { type Damage, parseDamage } from '../card/damage.ts';

/** Standard weapons, and then the kinds of capital weapons. */
export const ARC_WEAPONS = ['STD', 'CAP', 'SCAP', 'MSL'] as const;
export type ArcWeapon = (typeof ARC_WEAPONS)[number];

export interface ParsedArc {
  /** `Front`, or `Left/Right` for two arcs that are alike. It is empty when the text names none. */
  side: string;
  /** `printed` is the damage as the card writes it. */
  weapons: { kind: ArcWeapon; printed: string; damage: Damage }[];
  /** All the rest, including a second value for one kind of weapon. */
  specials: string[];
}

export function parseArc(text: string): ParsedArc {
  const colon = text.indexOf(':');
  const arc: ParsedArc = { side: text.slice(0, Math.max(0, colon)), weapons: [], specials: [] };
  for (const token of splitSpecials(text.slice(colon + 1))) {
    const label = ARC_WEAPONS.find((each) => token.startsWith(each));
    const kind = label ?? 'STD';
    const printed = token.slice(label?.length ?? 0);
    const damage = parseDamage(printed);
    if (damage && !arc.weapons.some((weapon) => weapon.kind === kind))
      arc.weapons.push({ kind, printed, damage });
    else arc.specials.push(token);
  }
  return arc;
}

/** The weapons of a large craft, read from the text of its arcs (p. 187). */

import { type Damage, type DamageValue, MINIMAL } from '../card/damage.ts';
import { type ParsedArc, parseArc } from './arcText.ts';
import { countOf, type Worn } from './effects.ts';

/** What makes one attack: an arc's standard weapons, or one kind of its capital weapons. */
export interface Battery {
  /** `Front`, or `Front MSL`. */
  name: string;
  arc: string;
  capital: boolean;
  damage: Damage;
  /** Those of its arc, such as ENE. */
  specials: string[];
}

/** Each Weapon Hit takes a quarter off, and the rest is rounded down (p. 184). */
export function wornInArc(printed: DamageValue, weaponHits: number): DamageValue {
  let value = printed;
  for (let hit = 0; hit < weaponHits; hit++) value = value === MINIMAL ? 0 : Math.floor(value * 0.75);
  return value;
}

/** One entry for each arc that the text stands for. Text that names no side stands for none. */
function arcsIn(text: string): ParsedArc[] {
  const parsed = parseArc(text);
  return parsed.side === '' ? [] : parsed.side.split('/').map((side) => ({ ...parsed, side: side.trim() }));
}

/** The specials of each arc, whether or not its weapons deal damage. */
export function specialsByArc(card: { arcs?: readonly string[] }): { arc: string; specials: string[] }[] {
  return (card.arcs ?? []).flatMap(arcsIn).map(({ side, specials }) => ({ arc: side, specials }));
}

function batteriesIn(text: string, weaponHits: number): Battery[] {
  return arcsIn(text).flatMap(({ side: arc, weapons, specials }) =>
    weapons.map(({ kind, damage }) => {
      const capital = kind !== 'STD';
      return {
        name: capital ? `${arc} ${kind}` : arc,
        arc,
        capital,
        damage: damage.map((value) => wornInArc(value, weaponHits)) as Damage,
        specials: capital ? [] : specials,
      };
    }),
  );
}

/** Those that still deal damage. Empty for a card without arcs. */
export function batteriesOf(card: { arcs?: readonly string[] }, effects: Worn['effects']): Battery[] {
  if (!card.arcs) return [];
  return card.arcs
    .flatMap((text) => batteriesIn(text, countOf(effects, 'weapon')))
    .filter(({ damage }) => damage.some((value) => value !== 0));
}

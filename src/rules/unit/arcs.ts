/** The weapons of a large craft, read from the text of its arcs (p. 187). */

import { type Damage, type DamageValue, MINIMAL, parseDamage } from '../card/damage.ts';
import { countOf, type Worn } from './effects.ts';

const CAPITAL_WEAPONS = ['CAP', 'SCAP', 'MSL'];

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

/** `Left/Right` stands for two arcs that are alike. */
function readArc(text: string): { arcs: string[]; items: string[] } {
  const [, sides = '', listed = ''] = /^([^:]*):(.*)$/.exec(text) ?? [];
  return {
    arcs: sides.split('/').map((side) => side.trim()),
    items: listed.split(',').map((item) => item.replace(/\s/g, '').toUpperCase()),
  };
}

/** All that is printed in each arc, whether or not its weapons deal damage. */
export function itemsByArc(card: { arcs?: readonly string[] }): { arc: string; items: string[] }[] {
  return (card.arcs ?? []).map(readArc).flatMap(({ arcs, items }) => arcs.map((arc) => ({ arc, items })));
}

function batteriesIn(text: string, weaponHits: number): Battery[] {
  const { arcs, items } = readArc(text);
  const weapons = items.flatMap((item) => {
    const kind = CAPITAL_WEAPONS.find((code) => item.startsWith(code)) ?? '';
    const printed = parseDamage(item.slice(kind.length).replace(/^STD/, ''));
    return printed
      ? { item, kind, damage: printed.map((value) => wornInArc(value, weaponHits)) as Damage }
      : [];
  });
  const specials = items.filter((item) => item !== '' && !weapons.some((weapon) => weapon.item === item));
  return arcs.flatMap((arc) =>
    weapons.map(({ kind, damage }) => ({
      name: `${arc} ${kind}`.trim(),
      arc,
      capital: kind !== '',
      damage,
      specials: kind === '' ? specials : [],
    })),
  );
}

/** Those that still deal damage. Empty for a card without arcs. */
export function batteriesOf(card: { arcs?: readonly string[] }, effects: Worn['effects']): Battery[] {
  if (!card.arcs) return [];
  return card.arcs
    .flatMap((text) => batteriesIn(text, countOf(effects, 'weapon')))
    .filter(({ damage }) => damage.some((value) => value !== 0));
}

import { abilitiesOf } from '../abilities/abilities.ts';
import { PAGES } from '../pages.ts';
import { type Impossible, impossible, type Ruling, table } from '../working.ts';
import type { SmokeDensity } from './smoke.ts';

export const BUILDING_USES = ['residential', 'industrial', 'military'] as const;
export type BuildingUse = (typeof BUILDING_USES)[number];

export interface TerrainRow {
  label: string;
  /** TF, or a building's CF by its use. Printings differ, so these are only defaults. */
  factor: number | Record<BuildingUse, number> | null;
  ignites: { deliberate: number; accidental: number } | 'infernoOnly' | 'never';
  smoke: SmokeDensity;
  /** What is left at 0. */
  becomes: 'rough' | 'rubble' | null;
}

const WOODS = { ignites: { deliberate: 6, accidental: 9 }, smoke: 'light', becomes: 'rough' } as const;
const JUNGLE = { ignites: { deliberate: 7, accidental: 10 }, smoke: 'light', becomes: 'rough' } as const;

function building(
  label: string,
  smoke: SmokeDensity,
  residential: number,
  industrial: number,
  military: number,
): TerrainRow {
  const factor = { residential, industrial, military };
  return { label, factor, ignites: { deliberate: 9, accidental: 10 }, smoke, becomes: 'rubble' };
}

function open(label: string, ignites: TerrainRow['ignites'], smoke: SmokeDensity = 'light'): TerrainRow {
  return { label, factor: null, ignites, smoke, becomes: null };
}

const ROWS = {
  lightWoods: { ...WOODS, label: 'Light woods', factor: 5 },
  heavyWoods: { ...WOODS, label: 'Heavy woods', factor: 9 },
  ultraHeavyWoods: { ...WOODS, label: 'Ultra-heavy woods', factor: 12, smoke: 'heavy' },
  lightJungle: { ...JUNGLE, label: 'Light jungle', factor: 6 },
  heavyJungle: { ...JUNGLE, label: 'Heavy jungle', factor: 10 },
  ultraHeavyJungle: { ...JUNGLE, label: 'Ultra-heavy jungle', factor: 13, smoke: 'heavy' },
  lightBuilding: building('Light building', 'light', 1, 3, 5),
  mediumBuilding: building('Medium building', 'light', 2, 4, 8),
  heavyBuilding: building('Heavy building', 'heavy', 6, 12, 18),
  hardenedBuilding: building('Hardened building', 'heavy', 10, 20, 40),
  industrial: open('Industrial', { deliberate: 4, accidental: 6 }),
  clear: open('Clear', { deliberate: 11, accidental: 11 }),
  rough: open('Rough', { deliberate: 12, accidental: 12 }),
  rubble: open('Rubble', { deliberate: 12, accidental: 12 }),
  paved: open('Paved', 'infernoOnly', 'heavy'),
  water: open('Water', 'infernoOnly', 'heavy'),
  rapids: open('Rapids', 'never'),
} satisfies Record<string, TerrainRow>;

export type Terrain = keyof typeof ROWS;
export const TERRAINS = Object.keys(ROWS) as Terrain[];
export const TERRAIN = table<Record<Terrain, TerrainRow>>('Terrain', PAGES.fire, ROWS);

/** What SAW or ENG takes off woods, in place of an attack. */
const CLEARING_DAMAGE = 3;

export const TERRAIN_NOTES = table('Damaging terrain', PAGES.fire, {
  damage:
    'Each point of damage takes 1 off a TF or CF. At 0, woods and jungle become rough, and a building rubble.',
  clearing: `A unit with SAW or ENG may give up its attack to take ${CLEARING_DAMAGE} TF off the woods that it stands in.`,
});

/** A piece of terrain as it stands. */
export interface Piece {
  terrain: Terrain;
  /** The TF or CF that it has left. Null when it has none. */
  tf: number | null;
}

export function defaultFactor(terrain: Terrain, use: BuildingUse = 'industrial'): number | null {
  const { factor } = TERRAIN.rows[terrain];
  return factor === null || typeof factor === 'number' ? factor : factor[use];
}

export function badFactor(tf: number | null): Impossible | null {
  if (tf === null || (Number.isInteger(tf) && tf >= 0)) return null;
  return impossible('badFactor', 'A TF or CF is a whole number, 0 or more.');
}

/** Damage comes straight off a TF or CF. */
export function factorAfter(factor: number | null, damage: number): number | null {
  return factor === null ? null : Math.max(0, factor - damage);
}

/** At 0, woods and jungle become rough, and a building rubble. */
export function damageTerrain(piece: Piece, damage: number): Piece {
  const tf = factorAfter(piece.tf, damage);
  return { terrain: tf === 0 ? (TERRAIN.rows[piece.terrain].becomes ?? piece.terrain) : piece.terrain, tf };
}

/** A unit gives up its attack to cut down the woods that it stands in. */
export function clearWoods(specials: readonly string[], piece: Piece): Ruling<{ piece: Piece }> {
  if (!abilitiesOf(specials).has('clearsWoods'))
    return impossible('noTools', 'Clearing woods takes SAW or ENG.');
  if (TERRAIN.rows[piece.terrain].becomes !== 'rough')
    return impossible('notWoods', 'Only woods and jungle can be cleared.');
  return { allowed: true, piece: damageTerrain(piece, CLEARING_DAMAGE) };
}

/** The two halves of a graded terrain's label: "Heavy" and "Woods". */
export const TERRAIN_GRADES: Partial<Record<Terrain, { grade: string; family: string }>> = {
  lightWoods: { grade: 'Light', family: 'Woods' },
  heavyWoods: { grade: 'Heavy', family: 'Woods' },
  ultraHeavyWoods: { grade: 'Ultra-heavy', family: 'Woods' },
  lightJungle: { grade: 'Light', family: 'Jungle' },
  heavyJungle: { grade: 'Heavy', family: 'Jungle' },
  ultraHeavyJungle: { grade: 'Ultra-heavy', family: 'Jungle' },
  lightBuilding: { grade: 'Light', family: 'Building' },
  mediumBuilding: { grade: 'Medium', family: 'Building' },
  heavyBuilding: { grade: 'Heavy', family: 'Building' },
  hardenedBuilding: { grade: 'Hardened', family: 'Building' },
};

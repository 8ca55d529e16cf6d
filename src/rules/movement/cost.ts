import { abilitiesOf } from '../abilities/abilities.ts';
import { familyOf } from '../card/card.ts';
import type { MoveSuffix } from '../card/move.ts';
import { PAGES } from '../pages.ts';
import { pilotOf } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, type UnitFacts } from '../unit/facts.ts';
import { impossible, type Part, part, type Ruling, sum, table, type Working } from '../working.ts';

interface Barrier {
  /** The terrain that it guards. */
  label: string;
  text: string;
  bars: (unit: UnitFacts) => boolean;
}

const NAVAL: readonly MoveSuffix[] = ['n', 's'];
const WHEELED: readonly MoveSuffix[] = ['w', 'w(b)', 'w(m)'];
const OVER_WATER: readonly MoveSuffix[] = ['h', 'g', 'v', ...NAVAL];

function byMotive(label: string, text: string, motives: readonly MoveSuffix[]): Barrier {
  return { label, text, bars: (unit) => motives.includes(unit.motive) };
}

function cannotWade({ type, motive, specials }: UnitFacts): boolean {
  if (OVER_WATER.includes(motive)) return false;
  if (familyOf(type) === 'vehicle') return !abilitiesOf(specials).has('amphibiousVehicle');
  return familyOf(type) === 'infantry' && !abilitiesOf(specials).has('amphibiousInfantry');
}

export const BARRIERS = {
  trees: byMotive(
    'Woods and jungle',
    'Hover, VTOL, WiGE, naval, and wheeled except bicycles and monocycles',
    [...OVER_WATER, 'w'],
  ),
  rough: byMotive('Rough', 'Naval and wheeled', [...NAVAL, ...WHEELED]),
  sand: byMotive('Sand and unpaved ground', 'Naval', NAVAL),
  rubble: byMotive('Rubble', 'Naval', NAVAL),
  water: {
    label: 'Water',
    text: 'Ground vehicles without SEAL or AMP, and infantry without UMU. Deep water also IndustrialMechs without SEAL',
    bars: cannotWade,
  },
} satisfies Record<string, Barrier>;

export interface TerrainCost {
  label: string;
  /** Extra Move for each inch. `terrainExtra` reads it under a game's switches. */
  extra: number | Record<RuleSwitches['deepWater'], number>;
  barrier: keyof typeof BARRIERS;
  note?: string;
}

const SURFACE_NOTE =
  'Hover, WiGE and naval units cross water on the surface at no cost, and UMU swims it at none. AMP pays +3" at any depth.';

export const TERRAIN_COSTS = table('Terrain costs', PAGES.movement, {
  lightWoods: {
    label: 'Light woods',
    extra: 1,
    barrier: 'trees',
    note: 'Infantry pay nothing extra in light woods.',
  },
  heavyWoods: { label: 'Heavy woods', extra: 2, barrier: 'trees' },
  ultraHeavyWoods: { label: 'Ultra-heavy woods', extra: 3, barrier: 'trees' },
  lightJungle: { label: 'Light jungle', extra: 2, barrier: 'trees' },
  heavyJungle: { label: 'Heavy jungle', extra: 3, barrier: 'trees' },
  ultraHeavyJungle: { label: 'Ultra-heavy jungle', extra: 4, barrier: 'trees' },
  rough: { label: 'Rough', extra: 1, barrier: 'rough' },
  rubble: { label: 'Rubble', extra: 1, barrier: 'rubble' },
  shallowWater: { label: 'Water 1" deep', extra: 1, barrier: 'water', note: SURFACE_NOTE },
  deepWater: {
    label: 'Water 2" or deeper',
    extra: { plusSix: 6, plusThree: 3 },
    barrier: 'water',
    note: SURFACE_NOTE,
  },
  sand: { label: 'Sand', extra: 1, barrier: 'sand', note: 'Only wheeled vehicles without DUN pay for sand.' },
  unpaved: {
    label: 'Unpaved',
    extra: 1,
    barrier: 'sand',
    note: 'Only wheeled support vehicles without ORO pay for being off the road.',
  },
} satisfies Record<string, TerrainCost>);

export type MoveTerrain = keyof typeof TERRAIN_COSTS.rows;

export const MOVE_TERRAINS = Object.keys(TERRAIN_COSTS.rows) as MoveTerrain[];

export interface ClimbCost {
  label: string;
  /** Extra Move for each inch up or down. */
  extra: number;
  /** The most inches up or down for each inch forward, if there is a limit. */
  steepest: number | null;
}

export const CLIMB_COSTS = table('Changing height', PAGES.movement, {
  mech: { label: "'Mechs", extra: 2, steepest: 2 },
  nimble: { label: 'Airborne VTOLs, submarines and UMU', extra: 2, steepest: null },
  protoMech: { label: 'ProtoMechs', extra: 2, steepest: 1 },
  mountain: { label: 'Infantry with MTN', extra: 4, steepest: 2 },
  ground: { label: 'Ground vehicles and infantry', extra: 4, steepest: 1 },
} satisfies Record<string, ClimbCost>);

/** A stretch of a move that lies in the same terrain throughout. */
export interface Stretch {
  inches: number;
  terrain: readonly MoveTerrain[];
  /** Up or down. */
  climbInches?: number;
}

export function terrainExtra(terrain: MoveTerrain, rules: RuleSwitches): number {
  const { extra } = TERRAIN_COSTS.rows[terrain];
  return typeof extra === 'number' ? extra : extra[rules.deepWater];
}

function isFlyingVtol(unit: UnitFacts): boolean {
  return unit.motive === 'v' && unit.airborne;
}

/** What AMP pays for each inch of water, on top of the inch itself (p. 76). */
const SURFACE_SWIM_EXTRA = 3;

function isWater(terrain: MoveTerrain): boolean {
  return TERRAIN_COSTS.rows[terrain].barrier === 'water';
}

function floods({ type, specials }: UnitFacts): boolean {
  return type === 'IM' && !abilitiesOf(specials).has('sealed');
}

function extraFor(unit: UnitFacts, terrain: MoveTerrain, rules: RuleSwitches): number {
  const abilities = abilitiesOf(unit.specials);
  const usual = terrainExtra(terrain, rules);
  const wheeled = WHEELED.includes(unit.motive);
  if (isFlyingVtol(unit)) return 0;
  if (isWater(terrain)) {
    if (OVER_WATER.includes(unit.motive) || abilities.has('underwaterDrive')) return 0;
    return abilities.has('surfaceSwimmer') ? SURFACE_SWIM_EXTRA : usual;
  }
  if (terrain === 'sand') return wheeled && !abilities.has('sandproof') ? usual : 0;
  if (terrain === 'unpaved') return wheeled && unit.type === 'SV' && !abilities.has('offRoad') ? usual : 0;
  if (terrain === 'lightWoods' && familyOf(unit.type) === 'infantry') return 0;
  return abilities.has('large') ? usual - 1 : usual;
}

function climbCost(unit: UnitFacts, terrain: readonly MoveTerrain[]): ClimbCost {
  const { rows } = CLIMB_COSTS;
  const abilities = abilitiesOf(unit.specials);
  const dives = terrain.some(isWater) && (unit.motive === 's' || abilities.has('underwaterDrive'));
  if (dives || isFlyingVtol(unit)) return rows.nimble;
  if (familyOf(unit.type) === 'mech') return rows.mech;
  if (unit.type === 'PM') return rows.protoMech;
  return abilities.has('climber') ? rows.mountain : rows.ground;
}

const CROSS_COUNTRY: readonly MoveTerrain[] = [
  'lightWoods',
  'heavyWoods',
  'ultraHeavyWoods',
  'rough',
  'rubble',
  'shallowWater',
];

/** What a pilot saves of one extra cost. Savings add up, but never to more than that cost. */
function savings(unit: UnitFacts, on: MoveTerrain | 'climb', extra: number, inches: number): Part[] {
  let left = extra;
  return pilotOf(unit).list.map(({ title, hooks }) => {
    const halves = on === 'climb' && hooks?.traits?.includes('halfClimb');
    const saved = Math.min(left, halves ? extra / 2 : (hooks?.saves?.[on] ?? 0));
    left -= saved;
    return part(title, -saved * inches);
  });
}

/** What one terrain adds to a stretch. Null when the unit cannot enter it. */
function terrainParts(
  unit: UnitFacts,
  terrain: MoveTerrain,
  inches: number,
  rules: RuleSwitches,
): Part[] | null {
  const { label, barrier } = TERRAIN_COSTS.rows[terrain];
  if (BARRIERS[barrier].bars(unit) || (terrain === 'deepWater' && floods(unit))) {
    const driver = CROSS_COUNTRY.includes(terrain) && pilotOf(unit).with('crossCountry');
    const extra = terrainExtra(terrain, rules);
    return driver ? [part(label, extra * inches), part(driver.title, (1 + extra) * inches)] : null;
  }
  const extra = extraFor(unit, terrain, rules);
  return [part(label, extra * inches), ...savings(unit, terrain, extra, inches)];
}

/** The Move that a stretch of ground takes. Compare it with `moveAllowance`. */
export function moveCost(mover: Combatant, stretch: Stretch, rules: RuleSwitches): Ruling<Working> {
  const unit = factsOf(mover, rules);
  const { inches, climbInches = 0 } = stretch;
  if (!(inches >= 0)) return impossible('badDistance', 'A distance is 0" or more.');
  const terrain = [...new Set(stretch.terrain)];
  const extras: Part[] = [];
  for (const each of terrain) {
    const parts = terrainParts(unit, each, inches, rules);
    if (!parts) return impossible('barred', `${TERRAIN_COSTS.rows[each].label}: this unit cannot enter.`);
    extras.push(...parts);
  }
  const height = Math.abs(climbInches);
  const { extra, steepest } = climbCost(unit, terrain);
  if (steepest !== null && height > steepest * inches) {
    return impossible('tooSteep', `This unit changes height by at most ${steepest}" for each 1" forward.`);
  }
  const climbing = [part('Height', extra * height), ...savings(unit, 'climb', extra, height)];
  return { allowed: true, ...sum(part('Distance', inches), ...extras, ...climbing) };
}

/** The Move that several stretches take together, with like parts added up. */
export function pathCost(mover: Combatant, path: readonly Stretch[], rules: RuleSwitches): Ruling<Working> {
  const totals = new Map<string, number>();
  for (const stretch of path) {
    const cost = moveCost(mover, stretch, rules);
    if (!cost.allowed) return cost;
    for (const { label, value } of cost.parts) totals.set(label, (totals.get(label) ?? 0) + value);
  }
  return { allowed: true, ...sum(...[...totals].map(([label, value]) => part(label, value))) };
}

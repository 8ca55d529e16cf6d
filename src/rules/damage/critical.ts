import { abilitiesOf } from '../abilities/abilities.ts';
import { familyOf, isLargeCraft } from '../card/card.ts';
import type { Effect } from '../card/condition.ts';
import { PAGES } from '../pages.ts';
import { fatalEngineHits } from '../unit/effects.ts';
import { isAerospace, staysInSpace, type UnitFacts } from '../unit/facts.ts';
import { ENGINE_EXPLODES_ON, engineRollDue } from '../unit/heat.ts';
import { adjust, override, part, sum, table, type Working } from '../working.ts';
import { AEROSPACE_CRITICALS, AEROSPACE_EFFECTS, type AerospaceTable } from './aerospace.ts';

export type CriticalResult =
  | 'none'
  | 'ammo'
  | 'engine'
  | 'fireControl'
  | 'mp'
  | 'weapon'
  | 'crewStunned'
  | 'crewKilled'
  | 'destroyed'
  | 'fuel'
  | 'thruster'
  | 'crewHit'
  | 'door'
  | 'kfBoom'
  | 'dockingCollar';

export type CriticalTable = 'mech' | 'vehicle' | 'protoMech';
export type CriticalRow = { roll: number } & Record<CriticalTable, CriticalResult>;

export const CRITICAL_HITS = table<readonly CriticalRow[]>('Critical hits', '50', [
  { roll: 2, mech: 'ammo', vehicle: 'ammo', protoMech: 'weapon' },
  { roll: 3, mech: 'engine', vehicle: 'crewStunned', protoMech: 'weapon' },
  { roll: 4, mech: 'fireControl', vehicle: 'fireControl', protoMech: 'fireControl' },
  { roll: 5, mech: 'none', vehicle: 'fireControl', protoMech: 'mp' },
  { roll: 6, mech: 'weapon', vehicle: 'none', protoMech: 'none' },
  { roll: 7, mech: 'mp', vehicle: 'none', protoMech: 'mp' },
  { roll: 8, mech: 'weapon', vehicle: 'none', protoMech: 'none' },
  { roll: 9, mech: 'none', vehicle: 'weapon', protoMech: 'mp' },
  { roll: 10, mech: 'fireControl', vehicle: 'weapon', protoMech: 'destroyed' },
  { roll: 11, mech: 'engine', vehicle: 'crewKilled', protoMech: 'weapon' },
  { roll: 12, mech: 'destroyed', vehicle: 'engine', protoMech: 'weapon' },
]);

export interface CriticalEffect {
  label: string;
  text: string;
  /** Where it differs for a vehicle. */
  vehicleText?: string;
}

export const CRITICAL_EFFECTS = table<Record<CriticalResult, CriticalEffect>>(
  'Critical effects',
  PAGES.damage,
  {
    none: { label: 'No critical hit', text: 'Nothing happens.' },
    ammo: {
      label: 'Ammo Hit',
      text: 'Destroyed. With CASE, 1 more damage instead, and another roll if that hits structure. With CASEII or ENE, nothing.',
    },
    engine: {
      label: 'Engine Hit',
      text: '+1 heat whenever it fires. A second destroys it.',
      vehicleText: 'Move, TMM and every damage value are halved, rounding down. A second destroys it.',
    },
    fireControl: { label: 'Fire Control Hit', text: '+2 on its weapon attacks, for each such hit.' },
    mp: {
      label: 'MP Hit',
      text: 'Move and TMM are halved, rounding down, and lose at least 2" and 1. JMPS# loses 1.',
    },
    weapon: {
      label: 'Weapon Hit',
      text: 'Every damage value goes down one step, those of specials too. Physical attacks are unaffected.',
    },
    crewStunned: {
      label: 'Crew Stunned',
      text: 'In the next round it cannot move or attack, and is an immobile target.',
    },
    crewKilled: { label: 'Crew Killed', text: 'Destroyed.' },
    destroyed: { label: 'Unit Destroyed', text: 'Destroyed.' },
    fuel: { label: 'Fuel Hit', text: 'Destroyed.' },
    thruster: {
      label: 'Thruster Hit',
      text: 'It loses 1 Thrust, and is destroyed at 0. Its End Phase and landing Control Rolls are at +4. A second does nothing.',
    },
    crewHit: { label: 'Crew Hit', text: '+2 on its attacks and Control Rolls. A second destroys it.' },
    door: { label: 'Door Hit', text: 'Pick one bay at random. Nothing enters or leaves it any more.' },
    kfBoom: { label: 'KF Boom Hit', text: 'Nothing happens over a ground table.' },
    dockingCollar: { label: 'Docking Collar Hit', text: 'Nothing happens over a ground table.' },
  },
);

export const CRITICAL_NOTES = table('When to roll', PAGES.damage, {
  causes:
    'An attack that deals damage earns one roll for damaging structure, one against BAR, and one for a natural 12.',
  never: 'Infantry and destroyed units never roll.',
  industrial: 'An IndustrialMech rolls twice for each, and applies both.',
  specials: 'ARM cancels the first roll of the game. CR takes 2 off each roll, and 1 or less is no hit.',
  cannotApply:
    'A Weapon Hit with no damage left, or an MP Hit with no Move left, deals 1 damage instead, with no further roll.',
  order: 'Lasting effects apply in the order received, and heat applies last.',
  aerospace:
    'Aerospace units have tables of their own, and also roll for an attack that deals more than their threshold.',
});

/** Null for infantry, who never roll, and for structures and craft in space, whose tables are left to the players. */
export function criticalTableFor(unit: UnitFacts): CriticalTable | AerospaceTable | null {
  const family = familyOf(unit.type);
  if (staysInSpace(unit)) return null;
  if (isAerospace(unit)) return isLargeCraft(unit.type) ? 'dropShip' : 'fighter';
  return family === 'mech' || family === 'vehicle' || family === 'protoMech' ? family : null;
}

/** What, besides the unit's own specials, earns critical rolls. */
export interface CriticalCause {
  structureDamaged?: boolean;
  natural12?: boolean;
  /** It dealt more than an aerospace unit's threshold. */
  overThreshold?: boolean;
  /** An anti-'Mech attack, a piercing munition, or Death From Above with its extras. */
  extraCritical?: boolean;
  /** The attacker's pilot abilities that each earn a roll. */
  byPilot?: readonly string[];
  /** The attack dealt only heat, which earns its own roll and no other. */
  heatOnly?: boolean;
  /** An attack hit a submerged unit, whose hull may be breached. */
  underWater?: boolean;
  /** Some weapons get past what protects a unit from critical hits. */
  attackerSpecials?: readonly string[];
}

/** How many rolls one cause earns against this unit. */
export function rollsForEachCause(unit: UnitFacts): number {
  return unit.type === 'IM' ? 2 : 1;
}

/** The rolls that are due on a unit that took damage and survived. What cancels a roll is counted apart, since it is spent. */
export function criticalRolls(unit: UnitFacts, cause: CriticalCause): Working {
  if (criticalTableFor(unit) === null) return sum();
  const abilities = abilitiesOf(unit.specials);
  const forAnyDamage = abilities.parts(({ hooks }) => hooks.criticals?.extraRolls);
  const rolls = cause.heatOnly
    ? sum(part('This attack', 1))
    : sum(
        cause.structureDamaged && part('Structure damaged', 1),
        ...forAnyDamage,
        cause.overThreshold &&
          isAerospace(unit) &&
          forAnyDamage.length === 0 &&
          part('Over its threshold', 1),
        cause.natural12 && part('Natural 12', 1),
        cause.extraCritical && part('This attack', 1),
        ...(cause.byPilot ?? []).map((title) => part(title, 1)),
        cause.underWater && !abilities.has('watertight') && part('Hull breach', 1),
      );
  return rolls.total === 0 ? rolls : adjust(rolls, 'IndustrialMech', rolls.total * rollsForEachCause(unit));
}

export interface Critical {
  roll: Working;
  /** The table's row. */
  result: CriticalResult;
  label: string;
  /** What it does to this unit. */
  text: string;
  /** To add to the unit's list. */
  effect: Effect | null;
  extraDamage: number;
  /** Roll again if the extra damage hits structure. */
  rollsAgain: boolean;
  /** By the result itself. The extra damage may destroy it too. */
  destroys: boolean;
}

const COMBUSTION_ENGINE_HIT = `In each later round in which it fires, ${ENGINE_EXPLODES_ON} on 2D6 destroys it. So does a second hit.`;

function consequence(unit: UnitFacts, result: CriticalResult): Partial<Critical> {
  const destroyed = { effect: 'destroyed', destroys: true, text: 'Destroyed.' } as const;
  switch (result) {
    case 'none':
    case 'kfBoom':
    case 'dockingCollar':
      return {};
    case 'ammo':
      return (
        abilitiesOf(unit.specials).list.find(({ hooks }) => hooks.criticals?.ammoHit)?.hooks.criticals
          ?.ammoHit ?? destroyed
      );
    case 'engine':
      return unit.engineHits + 1 >= fatalEngineHits(unit)
        ? {
            effect: result,
            destroys: true,
            text: `Its ${isLargeCraft(unit.type) ? 'third' : 'second'}: destroyed.`,
          }
        : {
            effect: result,
            ...(engineRollDue({ ...unit, engineHits: 1 }, { fired: true }) && {
              text: COMBUSTION_ENGINE_HIT,
            }),
          };
    case 'weapon':
      return unit.armed ? { effect: result } : { extraDamage: 1, text: 'No weapons left: 1 damage instead.' };
    case 'mp':
      return unit.hasMove ? { effect: result } : { extraDamage: 1, text: 'No Move left: 1 damage instead.' };
    case 'fireControl':
    case 'crewStunned':
    case 'door':
      return { effect: result };
    case 'thruster':
      return unit.thrusterHit ? { text: 'Its second: nothing happens.' } : { effect: result };
    case 'crewHit':
      return { effect: result, ...(unit.crewHit && { destroys: true, text: 'Its second: destroyed.' }) };
    case 'fuel':
    case 'crewKilled':
    case 'destroyed':
      return destroyed;
  }
}

function resultAt(column: CriticalTable | AerospaceTable, total: number): CriticalResult | undefined {
  const isReached = ({ roll }: { roll: number }): boolean => roll <= total;
  return column === 'fighter' || column === 'dropShip'
    ? AEROSPACE_CRITICALS.rows.findLast(isReached)?.[column]
    : CRITICAL_HITS.rows.findLast(isReached)?.[column];
}

/** What a result does to a unit that rolls on this table. */
function criticalText(column: CriticalTable | AerospaceTable | null, result: CriticalResult): string {
  const { text, vehicleText = text } = CRITICAL_EFFECTS.rows[result];
  if (column === 'fighter' || column === 'dropShip') return AEROSPACE_EFFECTS[column][result] ?? text;
  return column === 'vehicle' ? vehicleText : text;
}

/** Reads one bare 2D6 total on the unit's table. `set` overrides the modified roll. */
export function criticalHit(
  unit: UnitFacts,
  dice: number,
  set?: number,
  attackerSpecials: readonly string[] = [],
): Critical {
  const abilities = abilitiesOf(unit.specials);
  const modifiers = abilities.parts(({ hooks }) =>
    hooks.criticals?.rollModifier?.(unit, abilitiesOf(attackerSpecials)),
  );
  const roll = override(sum(part('2D6', dice), ...modifiers), set);
  const column = criticalTableFor(unit);
  const overTwelve =
    roll.total > 12
      ? abilities.list.map(({ hooks }) => hooks.criticals?.overTwelve).find(Boolean)
      : undefined;
  const result = (column && (overTwelve ?? resultAt(column, roll.total))) ?? 'none';
  return {
    roll,
    result,
    label: CRITICAL_EFFECTS.rows[result].label,
    text: criticalText(column, result),
    effect: null,
    extraDamage: 0,
    rollsAgain: false,
    destroys: false,
    ...consequence(unit, result),
  };
}

/** Reads several rolls on a paper unit in order. An Engine, Thruster or Crew Hit counts for the next, and a wreck rolls no more. */
export function criticalHits(
  unit: UnitFacts,
  rolls: readonly { dice: number; override?: number }[],
  attackerSpecials: readonly string[] = [],
): Critical[] {
  const criticals: Critical[] = [];
  const worn = { ...unit };
  for (const roll of rolls) {
    const critical = criticalHit(worn, roll.dice, roll.override, attackerSpecials);
    criticals.push(critical);
    if (critical.destroys) break;
    if (critical.effect === 'engine') worn.engineHits += 1;
    if (critical.effect === 'thruster') worn.thrusterHit = true;
    if (critical.effect === 'crewHit') worn.crewHit = true;
  }
  return criticals;
}

/** The artillery on a card, and what one of its shots does with each munition (pp. 47, 143–145, 152). */

import { abilitiesOf } from '../abilities/abilities.ts';
import { ABILITIES, SPECIAL_CODES, type SpecialCode } from '../abilities/table.ts';
import { useCount } from '../abilities/uses.ts';
import { USUAL_SCATTER } from '../area/scatter.ts';
import { type AreaWeapon, templates } from '../area/weapon.ts';
import type { RangeBand } from '../attack/attack.ts';
import type { DamageValue } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import { specialsByArc, wornInArc } from '../unit/arcs.ts';
import { countOf, type Worn, wornDamage } from '../unit/effects.ts';
import { type Combatant, factsOf } from '../unit/facts.ts';
import { impossible, type Ruling, table } from '../working.ts';
import { SHELLS, type ShellName, shellsFor } from './shells.ts';

/** The `artillery` hook of a special. */
export interface GunFacts {
  family: 'arrow' | 'tube' | 'battleArmor' | 'cruise' | 'cannon';
  centre: DamageValue;
  /** Under the rest of the 6" template. */
  outer?: DamageValue;
  /** Only a cannon's reach ends on the table. */
  upTo?: RangeBand;
}

export interface Gun extends GunFacts {
  code: SpecialCode;
  label: string;
}

export const GUNS = table<readonly Gun[]>(
  'Artillery',
  '44, 47',
  SPECIAL_CODES.flatMap((code) => {
    const { name, hooks } = ABILITIES[code];
    return hooks?.artillery ? { ...hooks.artillery, code, label: name } : [];
  }),
);

export const GUN_CODES: readonly SpecialCode[] = GUNS.rows.map(({ code }) => code);

const CANNON_SCATTER = { ...USUAL_SCATTER, inchesPerPoint: 1 };

export function gunOf(code: SpecialCode): Gun | undefined {
  return GUNS.rows.find((gun) => gun.code === code);
}

export interface CarriedGun extends Gun {
  /** Its attacks in a round. */
  shots: number;
  /** Of a large craft: how many of those each arc has. */
  arcs?: { arc: string; shots: number }[];
}

function shotsAmong(specials: readonly string[], code: SpecialCode): number {
  return abilitiesOf(specials).named(code) ? useCount(code, specials) : 0;
}

/** A card's artillery. What a large craft's arcs list is not counted again if its specials repeat it. */
export function gunsOf(card: { specials: readonly string[]; arcs?: readonly string[] }): CarriedGun[] {
  const printed = specialsByArc(card);
  return GUNS.rows.flatMap((gun): CarriedGun | [] => {
    const arcs = printed
      .map(({ arc, specials }) => ({ arc, shots: shotsAmong(specials, gun.code) }))
      .filter(({ shots }) => shots > 0);
    if (arcs.length > 0) return { ...gun, arcs, shots: arcs.reduce((total, { shots }) => total + shots, 0) };
    const shots = shotsAmong(card.specials, gun.code);
    return shots > 0 ? { ...gun, shots } : [];
  });
}

/** Which gun fires, and what. */
export interface Load {
  gun: SpecialCode;
  /** By default, plain high explosive. */
  shell?: ShellName;
  /** Of a paper unit. A card knows its own. */
  weaponHits?: number;
}

function wearOf(attacker: Combatant, { weaponHits = 0 }: Load): Worn {
  if ('card' in attacker) return { card: attacker.card, effects: attacker.condition.effects };
  const card: Worn['card'] = { type: attacker.type ?? 'BM', move: '', damage: '', specials: [] };
  return { card, effects: Array(weaponHits).fill('weapon') };
}

/** One shot of a unit's gun as it is now, or why it has none. A paper unit has whichever gun it names. */
export function loadGun(
  attacker: Combatant,
  load: Load,
  rules: RuleSwitches,
): Ruling<{ gun: Gun; weapon: AreaWeapon }> {
  const carried: readonly (Gun & Pick<CarriedGun, 'arcs'>)[] =
    'card' in attacker ? gunsOf(attacker.card) : GUNS.rows;
  const printed = carried.find(({ code }) => code === load.gun);
  if (!printed) return impossible('noArtillery', `This unit has no ${load.gun} artillery.`);
  if (factsOf(attacker, rules).airborne && printed.family !== 'arrow' && printed.family !== 'cannon')
    return impossible('airborne', 'Only an Arrow IV or a cannon fires from the air.');
  const wear = wearOf(attacker, load);
  const worn = (value: DamageValue): DamageValue =>
    printed.arcs ? wornInArc(value, countOf(wear.effects, 'weapon')) : wornDamage(wear, value, rules);
  const { centre, outer, label, family } = printed;
  const gun = { ...printed, centre: worn(centre), outer: outer === undefined ? undefined : worn(outer) };
  const plain: AreaWeapon = {
    label,
    pattern: 'blast',
    rings: templates(gun.centre, gun.outer),
    scatter: family === 'cannon' ? CANNON_SCATTER : USUAL_SCATTER,
  };
  if (gun.centre === 0) return impossible('noDamage', `Its ${label} has no damage left.`);
  if (!load.shell) return { allowed: true, gun, weapon: plain };
  const shell = SHELLS.rows[load.shell];
  if (!shell.families.includes(family))
    return impossible('wrongMunition', `${label} cannot fire ${shell.label.toLowerCase()} rounds.`);
  if (!shellsFor(gun, rules).includes(load.shell))
    return impossible('munitionsOff', 'Alternate munitions are off in these rules.');
  const weapon = { ...plain, ...shell.changes(gun), label: `${label} (${shell.label.toLowerCase()})` };
  return { allowed: true, gun, weapon };
}

/** The artillery on a card, and what one of its shots does with each munition (pp. 47, 143–145, 152). */

import { abilitiesOf } from '../abilities/abilities.ts';
import { ABILITIES, SPECIAL_CODES, type SpecialCode } from '../abilities/table.ts';
import { useCount } from '../abilities/uses.ts';
import { USUAL_SCATTER } from '../area/scatter.ts';
import { type AreaWeapon, templates } from '../area/weapon.ts';
import type { RangeBand } from '../attack/attack.ts';
import type { DamageValue } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Worn, wornDamage } from '../unit/effects.ts';
import type { Combatant } from '../unit/facts.ts';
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

/** The artillery among these specials, each with its attacks in a round. */
export function gunsOf(specials: readonly string[]): (Gun & { shots: number })[] {
  const abilities = abilitiesOf(specials);
  return GUNS.rows.flatMap((gun) =>
    abilities.named(gun.code) ? { ...gun, shots: useCount(gun.code, specials) } : [],
  );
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
  const carried = 'card' in attacker ? gunsOf(attacker.card.specials) : GUNS.rows;
  const printed = carried.find(({ code }) => code === load.gun);
  if (!printed) return impossible('noArtillery', `This unit has no ${load.gun} artillery.`);
  const worn = (value: DamageValue): DamageValue => wornDamage(wearOf(attacker, load), value, rules);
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

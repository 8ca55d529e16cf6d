/** The number of an artillery attack whose gun and target are both on the table (pp. 44, 47). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { AreaWeapon } from '../area/weapon.ts';
import {
  type Attack,
  type Engagement,
  engage,
  isWithin,
  RANGES,
  rangeBand,
  type Target,
} from '../attack/attack.ts';
import { aim, type TargetNumber, unitBar } from '../attack/targetNumber.ts';
import { pilotOf } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, isAerospace, type PaperUnit } from '../unit/facts.ts';
import { impossible, override, type Part, part, type Ruling, sum, table, type Working } from '../working.ts';
import { type Gun, type Load, loadGun } from './guns.ts';
import { HOMING_NEEDS, SHELLS, type Shell } from './shells.ts';

export const ARTILLERY_MODIFIERS = table('Artillery modifiers', '44, 47, 98', {
  tag: {
    label: "Spotter's TAG",
    value: -1,
    text: 'The spotter has TAG within 24" of the point, or LTAG within 6"',
  },
  airborne: { label: 'Airborne gun', value: 1, text: 'Only an Arrow IV or a cannon fires from the air' },
  oblique: { label: 'Oblique Artilleryman', value: -1, text: 'On indirect and off-board fire' },
});

export const ARTILLERY_NOTES = table('Firing artillery', '44, 47', {
  attacks:
    "The number after the dash is the gun's attacks in a round. They are rolled separately, come on top of the unit's own attack, and take no overheat.",
  number:
    "Target number = Skill + 4 for range + 1 for the area + the attacker's own modifiers + terrain. A cannon takes the usual range modifier in place of the 4, and scatters half as far.",
  aim: "Aimed at a unit, it takes that unit's movement and type modifiers. Aimed at a point, it takes none, and no −4.",
  indirect: "Indirect fire needs a spotter and aims at a point. It adds 1, and the spotter's modifiers.",
  weaponHit: 'A Weapon Hit lowers both damage values, and leaves the number of attacks alone.',
});

export const AIRBORNE_CAVEAT =
  'The book is unclear on fire from the air: one page allows only indirect Arrow IV fire.';

export interface GunShot extends Load {
  /** What is on the table. Its `kind` is `weapon` or `indirect`. */
  attack: Attack;
  /** The spotter has TAG or LTAG within reach of the point. */
  spotterTag?: boolean;
}

type GunNumber = Working & Pick<TargetNumber, 'caveats'>;

export interface AimedGun extends Pick<TargetNumber, 'caveats'> {
  gun: Gun;
  weapon: AreaWeapon;
  number: Working;
}

/** A point has no movement, type or cover of its own. */
export const A_POINT: PaperUnit = { type: 'CV', moved: 'still' };

export function artilleryPart(name: keyof typeof ARTILLERY_MODIFIERS.rows, applies = false): Part {
  const { label, value } = ARTILLERY_MODIFIERS.rows[name];
  return part(label, applies ? value : 0);
}

export function isOblique(attacker: Combatant, rules: RuleSwitches): boolean {
  const facts = factsOf(attacker, rules);
  return abilitiesOf(facts.specials).has('obliqueArtillery') || !!pilotOf(facts).with('obliqueArtillery');
}

function blastNumber(
  attacker: Combatant,
  target: Target | null,
  gun: Gun,
  { attack, spotterTag }: GunShot,
  rules: RuleSwitches,
): Ruling<GunNumber> {
  const indirect = attack.kind === 'indirect';
  if (indirect && target)
    return impossible('pointOnly', 'Indirect artillery aims at a point, not at a unit.');
  const { airborne } = factsOf(attacker, rules);
  const band = attack.inches === undefined ? (attack.range ?? 'short') : rangeBand(attack.inches);
  if (gun.upTo && !isWithin(band, gun.upTo))
    return impossible('outOfRange', `${gun.label} reaches ${RANGES.rows[gun.upTo].upToInches}".`);
  const shot = { ...attack, inches: undefined, range: band ?? 'long', areaEffect: true };
  const engagement = engage(attacker, target ?? A_POINT, shot, rules);
  if (engagement.target.airborne && isAerospace(engagement.target))
    return impossible('aircraft', 'A blast cannot be aimed at an aerospace unit in flight.');
  const number = aim({ ...engagement, artillery: gun.upTo ? 'cannon' : 'gun' });
  if (!number.allowed) return number;
  const parts = [
    artilleryPart('tag', indirect && spotterTag),
    artilleryPart('airborne', airborne),
    artilleryPart('oblique', indirect && isOblique(attacker, rules)),
  ];
  return { allowed: true, ...sum(...number.parts, ...parts), caveats: number.caveats };
}

function aircraftNumber(
  attacker: Combatant,
  target: Target | null,
  { label, atAircraft }: Shell,
  attack: Attack,
  rules: RuleSwitches,
): Ruling<GunNumber> {
  const measured = engage(attacker, target ?? A_POINT, { ...attack, kind: 'weapon' }, rules);
  const engagement: Engagement = atAircraft?.nearer
    ? { ...measured, band: isWithin(measured.band, 'medium') ? 'short' : 'medium' }
    : measured;
  if (!atAircraft || !engagement.target.airborne)
    return impossible('notAirborne', `${label} rounds need an airborne target.`);
  if (atAircraft.fromAir && !engagement.attacker.airborne)
    return impossible('grounded', `${label} rounds are fired from the air.`);
  if (!isWithin(engagement.band, atAircraft.upTo))
    return impossible(
      'outOfRange',
      `${label} rounds count as ${RANGES.rows[atAircraft.upTo].label} at most.`,
    );
  const number = aim(engagement);
  return number.allowed
    ? { allowed: true, ...sum(...number.parts, part(label, atAircraft.modifier)), caveats: number.caveats }
    : number;
}

export const HOMING_NUMBER: Working = sum(part('Homing', HOMING_NEEDS));

/** One shot at a unit, or with a null `target` at a point: what it does and what it needs, or why it cannot be fired. */
export function aimGun(
  attacker: Combatant,
  target: Target | null,
  shot: GunShot,
  rules: RuleSwitches,
): Ruling<AimedGun> {
  const loaded = loadGun(attacker, shot, rules);
  if (!loaded.allowed) return loaded;
  const { overrides, munition: _, weapon: __, ...situation } = shot.attack;
  // The engine asks only that there is some damage. The gun's own is in the weapon.
  const attack: Attack = {
    ...situation,
    kind: situation.kind === 'indirect' ? 'indirect' : 'weapon',
    damageValue: 1,
  };
  const shell = shot.shell && SHELLS.rows[shot.shell];
  let number: Ruling<GunNumber>;
  if (shell?.homes)
    number = unitBar(engage(attacker, A_POINT, {}, rules)) ?? { allowed: true, ...HOMING_NUMBER };
  else if (shell?.atAircraft) number = aircraftNumber(attacker, target, shell, attack, rules);
  else number = blastNumber(attacker, target, loaded.gun, { ...shot, attack }, rules);
  if (!number.allowed) return number;
  const { parts, total } = override(number, overrides?.targetNumber);
  return { ...loaded, number: { parts, total }, ...(number.caveats && { caveats: number.caveats }) };
}

import { abilitiesOf } from '../abilities/abilities.ts';
import { familyOf } from '../card/card.ts';
import { PAGES } from '../pages.ts';
import { pilotOf } from '../pilots/pilot.ts';
import type { UnitFacts } from '../unit/facts.ts';
import { feltHeat } from '../unit/heat.ts';
import {
  type Impossible,
  impossible,
  override,
  type Part,
  part,
  sum,
  table,
  type Working,
} from '../working.ts';
import type { Engagement, PhysicalKind } from './attack.ts';
import { isCharge } from './attack.ts';
import { loadedMunition } from './loads.ts';

export interface PhysicalAttack {
  label: string;
  who: string;
  /** 0 is base contact. */
  reachInches: number;
  modifier: number;
  damage: string;
  toAttacker: string | null;
}

/** Physical attacks have no range modifier. The switches settle charge damage and the extras of Death From Above. */
export const PHYSICAL_ATTACKS = table<Record<PhysicalKind, PhysicalAttack>>(
  'Physical attacks',
  PAGES.attacks,
  {
    standard: {
      label: 'Standard',
      who: "'Mechs and ProtoMechs without MEL",
      reachInches: 1,
      modifier: 0,
      damage: 'its Size',
      toAttacker: null,
    },
    melee: {
      label: 'Melee',
      who: 'units with MEL',
      reachInches: 2,
      modifier: 0,
      damage: 'its Size + 1',
      toAttacker: null,
    },
    charge: {
      label: 'Charge',
      who: "'Mechs and vehicles that moved on the ground",
      reachInches: 0,
      modifier: 1,
      damage: 'Charge damage',
      toAttacker: '1 on a hit, if the target is Size 3 or more',
    },
    dfa: {
      label: 'Death From Above',
      who: "'Mechs that jumped",
      reachInches: 0,
      modifier: 1,
      damage: 'Charge damage + 1',
      toAttacker: 'its Size, or Size + 1 on a miss',
    },
    antiMech: {
      label: "Anti-'Mech",
      who: 'infantry with AM',
      reachInches: 0,
      modifier: 1,
      damage: 'Short damage, and one extra critical roll',
      toAttacker: null,
    },
  },
);

export const PHYSICAL_NOTES = table('Physical attacks', PAGES.attacks, {
  range: 'They have no range modifier. TSM at heat 1 or more adds 1 to standard and melee damage.',
  declared:
    'Declare a Charge or Death From Above in Movement. A unit can be the target of only one of them in a round.',
});

/** Whether such a unit, having moved as it has, can make that attack. */
export function canMake(kind: PhysicalKind, unit: UnitFacts): boolean {
  const { type, specials, moved } = unit;
  const family = familyOf(type);
  const abilities = abilitiesOf(specials);
  switch (kind) {
    case 'standard':
      return (family === 'mech' || family === 'protoMech') && !abilities.has('meleeWeapon');
    case 'melee':
      return abilities.has('meleeWeapon') || pilotOf(unit).with('improvisesClub') !== undefined;
    case 'charge':
      return (family === 'mech' || family === 'vehicle') && (moved === 'ground' || moved === 'minimum');
    case 'dfa':
      return family === 'mech' && moved === 'jump';
    case 'antiMech':
      return family === 'infantry' && abilities.has('antiMech');
  }
}

export function physicalBar(kind: PhysicalKind, { attacker, target, attack }: Engagement): Impossible | null {
  const { label, who, reachInches } = PHYSICAL_ATTACKS.rows[kind];
  if (!canMake(kind, attacker)) return impossible('wrongAttacker', `${label} attacks are for ${who}.`);
  if (attacker.airborne) return impossible('airborne', 'A unit in the air makes no physical attack.');
  if (kind === 'antiMech' && target.airborne)
    return impossible('targetAirborne', `${label} attacks need a target on the ground.`);
  if ((attack.inches ?? 0) <= reachInches) return null;
  const reach = reachInches === 0 ? 'need base contact' : `reach ${reachInches}"`;
  return impossible('outOfReach', `${label} attacks ${reach}.`);
}

function halfTmm({ tmm }: UnitFacts): Part {
  return part('Half TMM', Math.floor(tmm / 2));
}

function chargeParts({ attacker, attack, rules }: Engagement): Part[] {
  const { size } = attacker;
  if (rules.chargeDamage === 'byTmm') return [part('Size', size), halfTmm(attacker)];
  const inches = Math.max(0, attack.inchesMoved ?? 0);
  return [part(`Charge (${inches}" × Size ${size} ÷ 8)`, Math.round((inches * size) / 8))];
}

/** The damage of a blow, before a rear hit and the target's defences. Anti-'Mech attacks use a damage value instead. */
export function blowDamage(engagement: Engagement): Working {
  const { attacker, attackerAbilities, kind } = engagement;
  const blow = isCharge(kind)
    ? sum(...chargeParts(engagement), kind === 'dfa' && part('From above', 1))
    : sum(part('Size', attacker.size), kind === 'melee' && part('MEL', 1));
  const felt = { ...engagement, attacker: { ...attacker, heat: feltHeat(attacker) } };
  return attackerAbilities.adjust(blow, felt, ({ asAttacker }) => asAttacker?.blow);
}

function recoil({ attacker, target, kind, rules }: Engagement, hit: boolean): Working {
  if (kind === 'dfa') return sum(part('Own Size', attacker.size), !hit && part('Missed', 1));
  if (kind !== 'charge' || !hit) return sum();
  return sum(
    target.size >= 3 && part('Heavy target', 1),
    rules.chargeDamage === 'byTmm' && halfTmm(attacker),
  );
}

/** What a Charge or Death From Above does to its maker. An override is of what a hit does. */
export function selfDamage(engagement: Engagement, hit: boolean): Working {
  const cushioned = engagement.attackerAbilities.adjust(
    recoil(engagement, hit),
    engagement,
    ({ asTarget }) => (engagement.kind === 'dfa' ? asTarget?.landing : undefined),
  );
  return override(cushioned, hit ? engagement.attack.overrides?.selfDamage : undefined);
}

export function earnsExtraCritical(engagement: Engagement): boolean {
  const { kind, rules } = engagement;
  const loaded = loadedMunition(engagement);
  if (loaded) return loaded.munition.extraCritical?.(loaded.shot) ?? false;
  return kind === 'antiMech' || (kind === 'dfa' && rules.deathFromAbove === 'extras');
}

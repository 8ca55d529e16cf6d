/** One area attack with all its rolls. */

import { type Engagement, engage, type Target } from '../attack/attack.ts';
import { type Luck, MINIMAL_DAMAGE_NEEDS, type Strike, strike } from '../attack/hit.ts';
import { causeOf } from '../attack/resolve.ts';
import { harmRiders, ridersStruck } from '../attack/riders.ts';
import { pointsOf } from '../attack/weapons.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { criticalTableFor } from '../damage/critical.ts';
import { type Harm, harm } from '../damage/resolve.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import { catchesFire, type IgnitionNumber } from '../fire/ignition.ts';
import type { RuleSwitches } from '../switches.ts';
import { type CardUnit, factsOf, isInFlight } from '../unit/facts.ts';
import { adjust, impossible, override, type Ruling, sum, type Working } from '../working.ts';
import { type Landing, landing, USUAL_SCATTER } from './scatter.ts';
import type { AreaWeapon } from './weapon.ts';

export interface AreaTarget {
  label: string;
  target: Target;
  /** Counted from 0 at the centre. */
  ring: number;
  /** Its own number, in a strip whose units differ. */
  number?: Working;
  /** The blast was aimed at it, so a natural 12 counts against it. */
  aimedAt?: boolean;
  /** It is woods or jungle. */
  foliage?: boolean;
  /** Damage that the table has set. */
  override?: number;
  /** In a game with fire, what it takes to light this terrain once it has taken so much. */
  ignition?: (damage: number, deliberate: boolean) => Ruling<IgnitionNumber>;
}

export interface AreaShot {
  weapon: AreaWeapon;
  /** Null when it hits without a roll. */
  number: Working | null;
  targets: readonly AreaTarget[];
}

export interface AreaHit extends Strike {
  hit: boolean;
  natural12: boolean;
  /** Null for terrain and objectives. */
  harm: Harm | null;
  /** One for each of its riders, and null for one that was not hit. */
  riders?: (Harm | null)[];
  /** The attempt to light it, if one was due. Inferno has no `roll`. */
  ignition?: { needs: number; roll?: number; caught: boolean };
}

export interface AreaOutcome {
  /** Null for a strip or a single shot. */
  landing: Landing | null;
  /** One for each target, in order. */
  hits: AreaHit[];
}

/** What a target is called in rolls and notes. */
export function areaSubject(index: number): string {
  return `target${index}`;
}

function isArea({ pattern, areaDamage }: AreaWeapon): boolean {
  return pattern === 'blast' || areaDamage === true;
}

function ridersOf(target: Target): readonly CardUnit[] {
  return ('card' in target && target.riders) || [];
}

function engagementOf(
  weapon: AreaWeapon,
  target: Target,
  damageValue: DamageValue,
  rules: RuleSwitches,
): Engagement {
  const { heat, specials = [] } = weapon;
  const attacker = { specials: heat ? [...specials, `HT${heat}/${heat}/${heat}`] : specials };
  return engage(attacker, target, { damageValue, areaEffect: isArea(weapon) }, rules);
}

/** What a damage value of this weapon comes to against one target. */
export function areaStrike(
  weapon: AreaWeapon,
  { target, foliage, override: set }: Pick<AreaTarget, 'target' | 'foliage' | 'override'>,
  value: DamageValue,
  rules: RuleSwitches,
  luck: Luck = { minimalRoll: MINIMAL_DAMAGE_NEEDS },
): Strike {
  const engagement = engagementOf(weapon, target, value, rules);
  const struck = strike(engagement, luck);
  let { damage } = struck;
  if (weapon.flechette)
    damage = adjust(damage, 'Flechette', foliage || engagement.target.type === 'CI' ? 2 * damage.total : 0);
  if (weapon.sparesSubmerged && engagement.target.submerged) damage = adjust(damage, 'Under water', 0);
  return { damage: override(damage, set), heat: struck.heat };
}

/** The same procedure, with the target's name on each of its rolls and, with `inNotes`, on what it tells. */
function* naming<Outcome>(name: string, procedure: Procedure<Outcome>, inNotes = false): Procedure<Outcome> {
  let step = procedure.next();
  let isNamed = !inNotes;
  while (!step.done) {
    const { value } = step;
    if ('label' in value) step = procedure.next(yield { ...value, label: `${value.label}: ${name}` });
    else step = procedure.next(yield isNamed ? value : { ...value, text: `${name}: ${value.text}` });
    // What follows a roll or a note is about the same target.
    isNamed = true;
  }
  return step.value;
}

/** The damage value that reaches a target, which is null after a miss. */
interface Reach {
  value: DamageValue | null;
  natural12: boolean;
}

/** The damage value of a roll that beats its number by `margin`. Null for a miss. */
function valueByMargin({ margins, rings }: AreaWeapon, margin: number): DamageValue | null {
  return (
    (margins ?? [{ by: 0, damage: rings[0]?.damage ?? 0 }]).find(({ by }) => margin >= by)?.damage ?? null
  );
}

function* rollFor(weapon: AreaWeapon, number: Working | null, subject: string): Procedure<Reach> {
  if (!number) return { value: valueByMargin(weapon, Infinity), natural12: false };
  const roll = yield { purpose: 'toHit', dice: 2, label: 'To hit', needs: number.total, subject };
  return {
    value: valueByMargin(weapon, roll - number.total),
    natural12: roll === 12 && roll >= number.total,
  };
}

function* rollIgnition(
  { ignition }: AreaTarget,
  damage: number,
  deliberate: boolean,
  subject: string,
): Procedure<AreaHit['ignition']> {
  const number = ignition?.(damage, deliberate);
  if (!number?.allowed) return undefined;
  const roll = number.automatic
    ? undefined
    : yield { purpose: 'ignition', dice: 2, label: 'Ignition', needs: number.total, subject };
  const caught = catchesFire(number, roll ?? 0);
  yield { text: caught ? 'It catches fire: place a fire marker' : 'It does not catch fire', subject };
  return { needs: number.total, roll, caught };
}

function* reachTarget(
  { weapon, number }: AreaShot,
  target: AreaTarget,
  landed: Landing | null,
  subject: string,
  rules: RuleSwitches,
): Procedure<Omit<AreaHit, 'harm'>> {
  const { value, natural12 }: Reach = landed
    ? { value: weapon.rings[target.ring]?.damage ?? 0, natural12: landed.natural12 && !!target.aimedAt }
    : yield* rollFor(weapon, target.number ?? number, subject);
  if (value === null) {
    yield { text: `${target.label} is missed`, subject };
    return { hit: false, natural12, damage: sum(), heat: sum() };
  }
  const minimalRoll =
    value === MINIMAL && target.override === undefined
      ? yield {
          purpose: 'minimalDamage',
          dice: 1,
          label: 'Minimal damage',
          needs: MINIMAL_DAMAGE_NEEDS,
          subject,
        }
      : undefined;
  const { damage, heat } = areaStrike(weapon, target, value, rules, { minimalRoll });
  const dealt = `${damage.total} damage${heat.total > 0 ? ` and ${heat.total} heat` : ''}`;
  if (value === MINIMAL || pointsOf(value) + damage.total + heat.total > 0)
    yield { text: `${target.label} takes ${dealt}`, subject, working: damage };
  const deliberate = target.aimedAt === true && landed?.hit !== false;
  const ignition = yield* rollIgnition(target, damage.total, deliberate, subject);
  return { hit: true, natural12, damage, heat, ignition };
}

/** A target whose damage is settled, and whose own rolls are still to come. */
interface Reached {
  target: AreaTarget;
  hit: Omit<AreaHit, 'harm'>;
  /** The places of the riders that are hit. */
  struck: number[];
}

function* harmTarget(
  weapon: AreaWeapon,
  { target: { target }, hit: { hit, natural12, damage }, struck }: Reached,
  subject: string,
  rules: RuleSwitches,
): Procedure<Pick<AreaHit, 'harm' | 'riders'>> {
  if ('cf' in target) return { harm: null };
  const engagement = engagementOf(weapon, target, 0, rules);
  const cause = {
    ...causeOf(engagement),
    extraCritical: hit && weapon.extraCritical === true,
    natural12: natural12 && criticalTableFor(engagement.target) !== null,
  };
  const known = { struck, carrier: subject };
  const { riders, left } = yield* harmRiders(
    ridersOf(target),
    damage.total,
    isArea(weapon),
    cause,
    rules,
    known,
  );
  return { harm: yield* harm(target, left, cause, subject, rules), ...(riders.length > 0 && { riders }) };
}

/** All that decides the damage comes before any critical or motive roll, so that those can be left owing. */
function* attacking(shot: AreaShot, rules: RuleSwitches): Procedure<AreaOutcome> {
  const { weapon, number, targets } = shot;
  const landed = weapon.pattern === 'blast' ? yield* landing(weapon.scatter ?? USUAL_SCATTER, number) : null;
  if (weapon.leaves) yield { text: weapon.leaves };
  const reached: Reached[] = [];
  for (const [index, target] of targets.entries()) {
    const hit = yield* naming(target.label, reachTarget(shot, target, landed, areaSubject(index), rules));
    const striking = ridersStruck(ridersOf(target.target), hit.damage.total, isArea(weapon), rules);
    reached.push({ target, hit, struck: yield* naming(target.label, striking) });
  }
  const hits: AreaHit[] = [];
  for (const [index, each] of reached.entries()) {
    const harming = harmTarget(weapon, each, areaSubject(index), rules);
    hits.push({ ...each.hit, ...(yield* naming(each.target.label, harming, targets.length > 1)) });
  }
  return { landing: landed, hits };
}

/** An aerospace unit in flight is higher than any template reaches. */
export function isAboveBlast({ pattern }: AreaWeapon, target: Target, rules: RuleSwitches): boolean {
  return pattern === 'blast' && !('cf' in target) && isInFlight(factsOf(target, rules));
}

/** A whole area attack, as far as the dice so far take it. With no targets, a blast goes only as far as its landing. */
export function resolveArea(
  shot: AreaShot,
  rules: RuleSwitches,
  dice: readonly number[],
): Progress<AreaOutcome> {
  const { weapon, targets } = shot;
  if (weapon.pattern === 'single' && targets.length > 1)
    return impossible('oneTarget', `${weapon.label} hits one unit only.`);
  const outside = targets.find(({ ring }) => !weapon.rings[ring]);
  if (outside) return impossible('noSuchRing', `${weapon.label} has no such ring for ${outside.label}.`);
  const aloft = targets.find(({ target }) => isAboveBlast(weapon, target, rules));
  if (aloft) return impossible('aloft', `${aloft.label} is in flight, above any blast.`);
  return play(attacking(shot, rules), dice);
}

/** The ring that a base touches when its nearest edge is this far from the centre. Undefined beyond them all. */
export function ringAt({ rings }: Pick<AreaWeapon, 'rings'>, inches: number): number | undefined {
  const ring = rings.findIndex(({ acrossInches = 0 }) => inches <= acrossInches / 2);
  return ring < 0 ? undefined : ring;
}

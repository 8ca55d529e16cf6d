/** An area attack's line in the log. */

import { type AreaHit, type AreaOutcome, areaSubject } from '../../rules/area/resolve.ts';
import { describeScatter } from '../../rules/area/scatter.ts';
import { engulfs } from '../../rules/area/weapon.ts';
import { describeNeeded, isOverridden, type Working } from '../../rules/working.ts';
import { isPieceParty } from '../combat/shot.ts';
import { appDiceNote } from '../damage/harm.ts';
import { describeDealt } from '../damage/notices.ts';
import type { Roll } from '../damage/rolls.ts';
import type { Pilots } from './rerolls.ts';
import type { AreaAttack, Caught } from './shot.ts';

export interface ToldAttack extends AreaAttack {
  /** How its log line begins: "Ballista (A1) fired its Long Tom at the bridge". */
  deed: string;
  /** For the brackets after that, such as "indirect". */
  details?: string[];
  /** Without them, only a target can have a roll made again. */
  pilots?: Pilots;
}

function inBrackets(details: readonly string[]): string {
  return details.length > 0 ? ` (${details.join(', ')})` : '';
}

function describeRoll(number: Working | null, roll: Roll | undefined): string[] {
  if (!number) return ['no roll needed'];
  return [describeNeeded(number.total, isOverridden(number)), ...(roll ? [`rolled ${roll.total}`] : [])];
}

/** For each target, the roll that decided whether it was hit. A blast has one for them all, which goes with the first. */
export function toHitRolls({ weapon, targets }: AreaAttack, used: readonly Roll[]): (Roll | undefined)[] {
  const rolls = used.filter(({ purpose }) => purpose === 'toHit');
  if (weapon.pattern === 'blast') return rolls;
  const open = rolls.filter(({ subject }) => subject === undefined);
  return targets.map(
    (_, index) => rolls.find(({ subject }) => subject === areaSubject(index)) ?? open.shift(),
  );
}

/** 'Ballista (A1) fired its Long Tom at a point: it scattered 4" south (needed 9, rolled 7)'. */
export function describeArea(attack: ToldAttack, { landing }: AreaOutcome, used: readonly Roll[]): string {
  const { deed, details = [], number } = attack;
  if (!landing) return `${deed}${inBrackets([...details, ...appDiceNote(used)])}`;
  const result = landing.scatter ? `it scattered ${describeScatter(landing.scatter)}` : 'on target';
  const rolled = describeRoll(number, toHitRolls(attack, used)[0]);
  return `${deed}: ${result}${inBrackets([...details, ...rolled, ...appDiceNote(used)])}`;
}

/** "hit Warden (C2) for 3", with its own roll where it had one. */
export function describeCaught(
  attack: AreaAttack,
  caught: Caught,
  label: string,
  { hit, damage, heat }: AreaHit,
  roll: Roll | undefined,
): string {
  if (engulfs(attack.weapon) && !isPieceParty(caught.target)) return `${label} is in its fire`;
  const details = inBrackets([
    ...(attack.weapon.pattern === 'blast' ? [] : describeRoll(caught.number ?? attack.number, roll)),
    ...(hit && caught.damage !== undefined ? ['damage by override'] : []),
  ]);
  return hit
    ? `hit ${label} ${describeDealt(damage.total, heat.total)}${details}`
    : `missed ${label}${details}`;
}

import { type Force, type ForceUnit, totalPoints, unitsOf } from '../../forces/force.ts';
import type { Card } from '../../rules/card/card.ts';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function unitsSummary(units: readonly ForceUnit[]): string {
  return `${counted(units.length, 'unit')} · ${totalPoints(units).toLocaleString('en')} PV`;
}

export function forceSummary(force: Force): string {
  return `${counted(force.lances.length, 'lance')} · ${unitsSummary(unitsOf(force))}`;
}

/** A line breaks only between two of the facts. */
function facts(...parts: (string | false)[]): string {
  return parts.flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : [])).join('\u00a0· ');
}

export function cardSummary({ type, move, damage, overheat, armor, structure }: Card): string {
  return facts(type, move, damage, overheat > 0 && `OV ${overheat}`, `A${armor} S${structure}`);
}

/** Empty for a unit with nothing to repair. */
export function damageSummary({ card, condition }: ForceUnit): string {
  const { lostArmor, lostStructure, heat, effects, armSpent } = condition;
  if (lostStructure >= card.structure || effects.includes('destroyed')) return 'Destroyed';
  return facts(
    lostArmor > 0 && `${lostArmor} armor lost`,
    lostStructure > 0 && `${lostStructure} structure lost`,
    heat > 0 && `Heat ${heat}`,
    effects.length > 0 && counted(effects.length, 'hit'),
    armSpent === true && 'ARM spent',
  );
}

import { count } from '../../../common/words.ts';
import { spentWords } from '../../../forces/check/condition.ts';
import { type Force, type ForceUnit, isWreck, totalPoints, unitsOf } from '../../../forces/force.ts';
import { spentCodes } from '../../../rules/abilities/uses.ts';
import type { Card } from '../../../rules/card/card.ts';

export function unitsSummary(units: readonly ForceUnit[]): string {
  const wrecks = units.filter(isWreck).length;
  return `${count(units.length, 'unit')}${wrecks > 0 ? `, ${wrecks} destroyed` : ''} · ${totalPoints(units).toLocaleString('en')} PV`;
}

export function forceSummary(force: Force): string {
  return `${count(force.lances.length, 'lance')} · ${unitsSummary(unitsOf(force))}`;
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
  const { lostArmor, lostStructure, heat, effects } = condition;
  if (isWreck({ card, condition })) return 'Destroyed';
  return facts(
    lostArmor > 0 && `${lostArmor} armor lost`,
    lostStructure > 0 && `${lostStructure} structure lost`,
    heat > 0 && `Heat ${heat}`,
    effects.length > 0 && count(effects.length, 'hit'),
    ...spentCodes(condition).map(spentWords),
  );
}

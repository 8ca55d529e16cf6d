import { count, figure } from '../../../common/words.ts';
import { spentWords } from '../../../forces/check/condition.ts';
import {
  abilityNames,
  type Force,
  type ForceUnit,
  isWreck,
  type Lance,
  totalPoints,
  unitsOf,
} from '../../../forces/force.ts';
import { checkLance, lanceTitle } from '../../../forces/formations.ts';
import { spentCodes } from '../../../rules/abilities/uses.ts';
import type { Card } from '../../../rules/card/card.ts';
import { pilotWarnings } from '../../../rules/pilots/limits.ts';
import { firesOnlyByArc } from '../../parts/units/arcTable.ts';

export function unitsSummary(units: readonly ForceUnit[]): string {
  const wrecks = units.filter(isWreck).length;
  return `${count(units.length, 'unit')}${wrecks > 0 ? `, ${wrecks} destroyed` : ''} · ${figure(totalPoints(units))} PV`;
}

/** Its formation, and whether it falls short of it. */
function lanceStanding(lance: Lance): string {
  const isShort = lance.units.length > 0 && checkLance(lance)?.missing.length;
  return lanceTitle(lance) + (isShort ? ', not qualified' : '');
}

/** With its formation, and whether these of its units still make one. */
export function lanceSummary(lance: Lance, units: ForceUnit[] = lance.units): string {
  const title = lanceStanding({ ...lance, units });
  const isPart = units.length > 0 && units.length < lance.units.length;
  return [isPart ? `Only ${unitsSummary(units)}` : unitsSummary(lance.units), title]
    .filter(Boolean)
    .join(' · ');
}

export function forceSummary(force: Force): string {
  return `${count(force.lances.length, 'lance')} · ${unitsSummary(unitsOf(force))}`;
}

/** A line breaks only between two of the facts. */
function facts(...parts: (string | false)[]): string {
  return parts.flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : [])).join('\u00a0· ');
}

export function cardSummary(card: Card): string {
  const { type, move, overheat, armor, structure } = card;
  const damage = firesOnlyByArc(card) ? 'damage by arc' : card.damage;
  return facts(type, move, damage, overheat > 0 && `OV ${overheat}`, `A${armor} S${structure}`);
}

/** `Commander · Sniper, Lucky 2`. Empty for a unit with neither. */
export function pilotSummary(unit: ForceUnit): string {
  return [unit.commander && 'Commander', abilityNames(unit).join(', ')].filter(Boolean).join(' · ');
}

export function unitWarnings({ card, abilities = [], commander }: ForceUnit): string[] {
  return pilotWarnings(card, abilities, commander).map(({ message }) => message);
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

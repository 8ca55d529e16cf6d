/** Holds cards to a format. */

import { abilitiesOf } from '../abilities/abilities.ts';
import { hasSpecial } from '../abilities/specials.ts';
import { type Card, familyOf } from '../card/card.ts';
import { pointsForSkill } from '../card/points.ts';
import { chassisOf } from './chassis.ts';
import { type ForceFormat, pointsLimit } from './format.ts';

const TYPE_GROUPS = ['mechs', 'vehicles', 'infantry', 'protoMechs', 'others'] as const;
export type TypeGroup = (typeof TYPE_GROUPS)[number];

const PROTOMECHS_FIELDED = 5;
/** A combat vehicle with this much IT may be taken more than once. */
const TROOP_CARRIER = 3;

/** The rules that limit a sum or a count. */
type Total = 'points' | 'units' | TypeGroup | 'unitsAtSkillLimits' | 'strongJump' | 'protoMechsInFives';

/** A broken rule. `names` are those of the cards that break it, each once. */
export type Breach =
  | { rule: Total; found: number; limit: number }
  | { rule: 'leastUnitPoints' | 'bestSkill' | 'worstSkill'; names: string[]; limit: number }
  | { rule: 'perChassis'; chassis: string; found: number; limit: number }
  | { rule: 'distinctVariants'; names: string[] }
  | { rule: 'bannedSpecials'; code: string; names: string[] };

export interface FormatCheck {
  points: number;
  limit: number | undefined;
  breaches: Breach[];
}

function pointValueOf({ basePoints, skill }: Card): number {
  return pointsForSkill(basePoints, skill);
}

function sumOf(cards: readonly Card[], amountOf: (card: Card) => number): number {
  return cards.reduce((sum, card) => sum + amountOf(card), 0);
}

function ratingOf({ specials }: Card, code: 'IT' | 'JMPS'): number {
  return abilitiesOf(specials).named(code)?.rating ?? 0;
}

function groupOf({ type }: Card): TypeGroup {
  if (type === 'CV') return 'vehicles';
  if (type === 'PM') return 'protoMechs';
  if (familyOf(type) === 'infantry') return 'infantry';
  return familyOf(type) === 'mech' ? 'mechs' : 'others';
}

function namesOf(cards: readonly Card[]): string[] {
  return [...new Set(cards.map(({ name }) => name))];
}

/** The texts that differ only in case, counted together under the first of them. */
function tally(texts: readonly string[]): { text: string; found: number }[] {
  const counts = new Map<string, { text: string; found: number }>();
  for (const text of texts) {
    const entry = counts.get(text.toLowerCase()) ?? { text, found: 0 };
    entry.found++;
    counts.set(text.toLowerCase(), entry);
  }
  return [...counts.values()];
}

function over(rule: Total, found: number, limit: number | undefined): Breach[] {
  return limit !== undefined && found > limit ? [{ rule, found, limit }] : [];
}

function typeBreaches(format: ForceFormat, cards: readonly Card[], fielded: boolean): Breach[] {
  const countOf = (group: TypeGroup): number => cards.filter((card) => groupOf(card) === group).length;
  const breaches = TYPE_GROUPS.flatMap((group) => over(group, countOf(group), format[group]));
  const found = countOf('protoMechs');
  if (fielded && format.protoMechsInFives && found % PROTOMECHS_FIELDED > 0)
    breaches.push({ rule: 'protoMechsInFives', found, limit: PROTOMECHS_FIELDED });
  return breaches;
}

function unitBreaches(format: ForceFormat, cards: readonly Card[]): Breach[] {
  const each = (
    rule: 'leastUnitPoints' | 'bestSkill' | 'worstSkill',
    breaks: (card: Card, limit: number) => boolean,
  ): Breach[] => {
    const limit = format[rule];
    if (limit === undefined) return [];
    const names = namesOf(cards.filter((card) => breaks(card, limit)));
    return names.length > 0 ? [{ rule, names, limit }] : [];
  };
  const atLimits = cards.filter(({ skill }) => skill === format.bestSkill || skill === format.worstSkill);
  return [
    ...each('leastUnitPoints', (card, limit) => pointValueOf(card) < limit),
    ...each('bestSkill', ({ skill }, limit) => skill < limit),
    ...each('worstSkill', ({ skill }, limit) => skill > limit),
    ...over('unitsAtSkillLimits', atLimits.length, format.unitsAtSkillLimits),
  ];
}

function mayRepeat(card: Card): boolean {
  const group = groupOf(card);
  if (group === 'vehicles') return ratingOf(card, 'IT') >= TROOP_CARRIER;
  return group === 'infantry' || group === 'protoMechs';
}

function duplicateBreaches({ perChassis, distinctVariants }: ForceFormat, cards: readonly Card[]): Breach[] {
  const limit = perChassis ?? Infinity;
  // ProtoMechs come five at a time, so no limit on a chassis can be meant for them.
  const breaches = tally(cards.filter(({ type }) => type !== 'PM').map(({ name }) => chassisOf(name)))
    .filter(({ found }) => found > limit)
    .map(({ text, found }): Breach => ({ rule: 'perChassis', chassis: text, found, limit }));
  const names = tally(cards.filter((card) => !mayRepeat(card)).map(({ name }) => name))
    .filter(({ found }) => found > 1)
    .map(({ text }) => text);
  if (distinctVariants && names.length > 0) breaches.push({ rule: 'distinctVariants', names });
  return breaches;
}

function specialBreaches({ strongJump, bannedSpecials = [] }: ForceFormat, cards: readonly Card[]): Breach[] {
  const jump = sumOf(cards, (card) => ratingOf(card, 'JMPS'));
  const banned = bannedSpecials.flatMap((code): Breach[] => {
    const names = namesOf(cards.filter(({ specials }) => hasSpecial(specials, code)));
    return names.length > 0 ? [{ rule: 'bannedSpecials', code, names }] : [];
  });
  return [...over('strongJump', jump, strongJump), ...banned];
}

/** The cards are a whole force, or the part of one that is `fielded` in a game. */
export function checkFormat(format: ForceFormat, cards: readonly Card[], fielded: boolean): FormatCheck {
  const points = sumOf(cards, pointValueOf);
  const limit = pointsLimit(format, fielded);
  const breaches = [
    ...over('points', points, limit),
    ...over('units', cards.length, (fielded ? format.fieldedUnits : undefined) ?? format.units),
    ...typeBreaches(format, cards, fielded),
    ...unitBreaches(format, cards),
    ...duplicateBreaches(format, cards),
    ...specialBreaches(format, cards),
  ];
  return { points, limit, breaches };
}

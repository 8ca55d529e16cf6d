/** Whether a lance qualifies for a formation, and what it lacks if it does not. */

import { type Card, UNIT_TYPE_CODES } from '../card/card.ts';
import { ATTACHMENTS, type Attachment, isAttached } from './attachments.ts';
import { REQUIREMENTS, type Requirement, unitsNeeded } from './requirements.ts';
import { leftOnFoot, seatingKey } from './seating.ts';
import { FORMATION_NAMES, FORMATIONS, type FormationName, LEAST_UNITS } from './table.ts';
import { type CardTrait, hasTrait, type Role, testFor } from './traits.ts';

export interface FormationUnit {
  card: Card;
  commander?: true;
}

/** A requirement that is not met. `names` are those of the cards that break it, each once. */
export type Shortfall =
  | { rule: 'units'; needed: number; found: number }
  | { rule: 'all'; trait: CardTrait; names: string[] }
  | { rule: 'some' | 'pairs'; trait: CardTrait; needed: number; found: number }
  | { rule: 'either'; of: Shortfall[] }
  | { rule: 'commander' | 'infantry' | 'twoFighters' }
  | { rule: 'seats'; onFoot: number };

export interface FormationCheck {
  formation: FormationName;
  /** Empty when the lance qualifies. */
  missing: Shortfall[];
  /** Given when the role would waive something that is missing. */
  idealRole?: Role;
}

const PAIRS = 2;
const GROUND: Requirement = { rule: 'all', trait: { is: 'ground' } };
const VEHICLE: CardTrait = { is: 'vehicle' };
const NO_INFANTRY: Requirement = { rule: 'all', trait: { is: 'notInfantry' } };

function modelOf({ name }: Card): string {
  return name.toLowerCase();
}

function pairsAmong(cards: readonly Card[]): number {
  const unpaired = new Set<string>();
  for (const model of cards.map(modelOf)) if (!unpaired.delete(model)) unpaired.add(model);
  return (cards.length - unpaired.size) / 2;
}

function shortfallOf(need: Requirement, units: readonly FormationUnit[]): Shortfall[] {
  if (need.rule === 'commander') return units.some(({ commander }) => commander) ? [] : [need];
  if (need.rule === 'either') {
    const of = need.of.flatMap((each) => shortfallOf(each, units));
    return of.length < need.of.length ? [] : [{ rule: 'either', of }];
  }
  const { rule, trait } = need;
  const cards = units.map(({ card }) => card);
  if (rule === 'all') {
    const names = new Set(cards.filter((card) => !hasTrait(card, trait)).map(({ name }) => name));
    return names.size > 0 ? [{ rule, trait, names: [...names] }] : [];
  }
  const matching = cards.filter((card) => hasTrait(card, trait));
  if (rule === 'pairs') {
    const isAsked = cards.length > 0 && cards.every((card) => hasTrait(card, VEHICLE));
    const found = pairsAmong(matching);
    return isAsked && found < PAIRS ? [{ rule, trait, needed: PAIRS, found }] : [];
  }
  // A share of too few units is that of the smallest formation that they could become.
  const needed = unitsNeeded(need.amount, Math.max(cards.length, LEAST_UNITS));
  return matching.length < needed ? [{ rule, trait, needed, found: matching.length }] : [];
}

function attachmentShortfalls(
  attachment: Attachment,
  members: readonly FormationUnit[],
  attached: readonly Card[],
): Shortfall[] {
  if (ATTACHMENTS[attachment].units === 'fighters') {
    const isPair = attached.length === 2 && pairsAmong(attached) === 1;
    return [...shortfallOf(NO_INFANTRY, members), ...(isPair ? [] : [{ rule: 'twoFighters' } as const])];
  }
  if (attached.length === 0) return [{ rule: 'infantry' }];
  const carriers = members.map(({ card }) => card);
  const onFoot = leftOnFoot(carriers, attached);
  return onFoot > 0 ? [{ rule: 'seats', onFoot }] : [];
}

export function checkFormation(
  formation: FormationName,
  units: readonly FormationUnit[],
  attachment?: Attachment,
): FormationCheck {
  const { needs, idealRole } = REQUIREMENTS[formation];
  const members = units.filter(({ card }) => !isAttached(card, attachment));
  const attached = units.map(({ card }) => card).filter((card) => isAttached(card, attachment));
  const isIdeal =
    idealRole && members.length > 0 && members.every(({ card }) => hasTrait(card, { roles: [idealRole] }));
  const unmet = isIdeal ? [] : needs.flatMap((need) => shortfallOf(need, members));
  const isForGround = !FORMATIONS.rows[formation].squadron && needs.length > 0;
  const missing: Shortfall[] = [
    ...(members.length < LEAST_UNITS
      ? [{ rule: 'units', needed: LEAST_UNITS, found: members.length } as const]
      : []),
    ...(isForGround ? shortfallOf(GROUND, members) : []),
    ...unmet,
    ...(attachment ? attachmentShortfalls(attachment, members, attached) : []),
  ];
  return { formation, missing, ...(idealRole && unmet.length > 0 && { idealRole }) };
}

export function qualifiesFor(
  formation: FormationName,
  units: readonly FormationUnit[],
  attachment?: Attachment,
): boolean {
  return checkFormation(formation, units, attachment).missing.length === 0;
}

/** Every formation, in the table's order. */
export function checkFormations(units: readonly FormationUnit[], attachment?: Attachment): FormationCheck[] {
  return FORMATION_NAMES.map((formation) => checkFormation(formation, units, attachment));
}

function traitsIn(need: Requirement): CardTrait[] {
  if (need.rule === 'either') return need.of.flatMap(traitsIn);
  return need.rule === 'commander' ? [] : [need.trait];
}

/**
 * Tells of any card whether the lance would qualify with it added. A commander is taken for granted, since any unit
 * can be marked as one. Cards that the formation cannot tell apart share one check, so a whole catalog takes a few.
 */
export function completesFormation(
  formation: FormationName,
  units: readonly FormationUnit[],
  attachment?: Attachment,
): (card: Card) => boolean {
  const { needs, idealRole } = REQUIREMENTS[formation];
  const tests = [...needs.flatMap(traitsIn), ...(idealRole ? [{ roles: [idealRole] }] : [])].map(testFor);
  const led = units.map(({ card }): FormationUnit => ({ card, commander: true }));
  const mayRide = attachment && ATTACHMENTS[attachment].units === 'infantry';
  const mayPair = attachment === 'Air' || needs.some(({ rule }) => rule === 'pairs');
  const models = new Set(units.map(({ card }) => modelOf(card)));
  const answers = new Map<string | number, boolean>();
  return (card) => {
    let met = UNIT_TYPE_CODES.indexOf(card.type);
    for (const test of tests) met = met * 2 + Number(test(card));
    const model = mayPair && models.has(modelOf(card)) ? modelOf(card) : '';
    const key = mayRide || model ? `${met} ${mayRide && seatingKey(card)} ${model}` : met;
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = qualifiesFor(formation, [...led, { card, commander: true }], attachment);
      answers.set(key, answer);
    }
    return answer;
  };
}

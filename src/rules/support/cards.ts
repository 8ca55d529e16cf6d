/** Battlefield Support: cards that a side buys with points of their own, and plays once each (pp. 54–56). */

import { USUAL_SCATTER } from '../area/scatter.ts';
import { type AreaWeapon, TEMPLATE_INCHES, templates } from '../area/weapon.ts';
import { part, sum, table, type Working } from '../working.ts';

const PAGES = '54–56';

export const COVER_KINDS = ['lightCover', 'heavyCover'] as const;
export const SUPPORT_KINDS = [
  'strike',
  'bombing',
  'strafing',
  'artillery',
  'minefield',
  ...COVER_KINDS,
] as const;
export type SupportKind = (typeof SUPPORT_KINDS)[number];

export interface SupportCard {
  id: string;
  name: string;
  kind: SupportKind;
  /** In support points, which come in halves. */
  cost: number;
  /** The least bare 2D6 that hits. Air cover has none, and no damage. */
  needs?: number;
  damage?: number;
  /** Artillery's damage under the rest of the 6" template. */
  outer?: number;
  /** The least 2D6 on which each kind of air cover cancels it. Without one, that cover cannot. */
  lightCover?: number;
  heavyCover?: number;
}

export const SUPPORT_KIND_ROWS: Record<SupportKind, { label: string; target: string; flies?: true }> = {
  strike: { label: 'Strike', target: 'One unit', flies: true },
  bombing: { label: 'Bombing', target: 'All within 2" of a point; a miss scatters', flies: true },
  strafing: { label: 'Strafing', target: 'Each unit in a strip 10" by 2", rolled separately', flies: true },
  artillery: { label: 'Artillery', target: 'All under the template; a miss scatters' },
  minefield: { label: 'Minefield', target: 'A ground unit that enters it' },
  lightCover: { label: 'Light cover', target: "Cancels an enemy's air card" },
  heavyCover: { label: 'Heavy cover', target: "Cancels an enemy's air card" },
};

function card(
  id: string,
  name: string,
  kind: SupportKind,
  cost: number,
  needs: number,
  damage: number,
): SupportCard {
  return { id, name, kind, cost, needs, damage };
}

export const SUPPORT_CARDS = table<readonly SupportCard[]>('Battlefield Support cards', PAGES, [
  { ...card('lightStrike', 'Light strike', 'strike', 2, 5, 1), lightCover: 3, heavyCover: 9 },
  { ...card('heavyStrike', 'Heavy strike', 'strike', 3, 6, 2), lightCover: 9, heavyCover: 5 },
  { ...card('lightBombing', 'Light bombing', 'bombing', 3, 5, 1), lightCover: 4, heavyCover: 9 },
  { ...card('heavyBombing', 'Heavy bombing', 'bombing', 4, 7, 2), lightCover: 11, heavyCover: 6 },
  { ...card('strafing', 'Strafing', 'strafing', 5, 7, 2), lightCover: 11, heavyCover: 6 },
  card('thumper', 'Thumper', 'artillery', 2, 7, 1),
  card('sniper', 'Sniper', 'artillery', 3, 8, 2),
  { ...card('longTom', 'Long Tom', 'artillery', 5, 9, 3), outer: 1 },
  card('lightMinefield', 'Light minefield', 'minefield', 0.5, 9, 1),
  card('mediumMinefield', 'Medium minefield', 'minefield', 2, 8, 2),
  card('heavyMinefield', 'Heavy minefield', 'minefield', 4, 7, 3),
  { id: 'lightCover', name: 'Light air cover', kind: 'lightCover', cost: 1 },
  { id: 'heavyCover', name: 'Heavy air cover', kind: 'heavyCover', cost: 2 },
]);

/** The usual points for a side, from a small raid to a full assault. */
export const SUPPORT_POINTS: readonly number[] = [5, 12, 20, 35];

export const SUPPORT_NOTES = table('Battlefield Support', PAGES, {
  points: `Each side has support points apart from its PV, usually ${SUPPORT_POINTS.join(', ').replace(/, (?=\d+$)/, ' or ')}. It buys cards in secret, and plays each once, in any Combat Phase.`,
  roll: 'The roll is a bare 2D6, with no modifier and no line of sight. A unit wholly under water is safe. Armor, critical hits and motive damage count as usual.',
  cover:
    "Air cover is played after an enemy's air card is declared and before it is rolled. Both cards are spent, and a success cancels the attack.",
  minefields:
    'A minefield laid at set-up is 6" across. One that is hidden, or is held back and laid in a Combat Phase, is 2". Roll when a ground unit enters it or lands in it. It is gone once it has dealt damage.',
});

const BOMBING_ACROSS_INCHES = 4;
export const BOMBING_READING =
  'The book says within 2" of the point. That is read as a radius, and not as the 2" template.';

/** The book's text pairs light cover with light cards and heavy with heavy, while its table has a number for every pair. */
export function coverReading(
  { kind }: SupportCard,
  { lightCover, heavyCover }: SupportCard,
): string | undefined {
  if (lightCover === undefined || heavyCover === undefined) return undefined;
  const isMismatched = kind === 'lightCover' ? lightCover > heavyCover : heavyCover > lightCover;
  return isMismatched
    ? "The book's text does not say that this cover may answer that card. The number is from its table."
    : undefined;
}

export function isCover({ kind }: Pick<SupportCard, 'kind'>): boolean {
  return COVER_KINDS.some((cover) => cover === kind);
}

/** Whether air cover may answer it, so that it is declared before it is rolled. */
export function isAirCard({ kind }: Pick<SupportCard, 'kind'>): boolean {
  return SUPPORT_KIND_ROWS[kind].flies === true;
}

/** The least 2D6 on which this cover cancels that card. Undefined when it cannot. */
export function coverNeeds({ kind }: SupportCard, attack: SupportCard): number | undefined {
  return isAirCard(attack) && (kind === 'lightCover' || kind === 'heavyCover') ? attack[kind] : undefined;
}

export function supportNumber({ name, needs = 2 }: SupportCard): Working {
  return sum(part(name, needs));
}

export function supportWeapon({ name, kind, damage = 0, outer }: SupportCard): AreaWeapon {
  const weapon = { label: name, rings: [{ damage }], sparesSubmerged: true };
  const blast = { ...weapon, pattern: 'blast', scatter: USUAL_SCATTER } as const;
  switch (kind) {
    case 'artillery':
      return { ...blast, rings: templates(damage, outer || undefined) };
    case 'bombing':
      return { ...blast, rings: [{ acrossInches: BOMBING_ACROSS_INCHES, damage }] };
    case 'strafing':
      return { ...weapon, pattern: 'strip' };
    case 'minefield':
      return { ...weapon, pattern: 'single', areaDamage: true };
    default:
      return { ...weapon, pattern: 'single' };
  }
}

/** What is wrong with a card that someone has made up, if anything is. */
export function flawInCard(card: SupportCard): string | undefined {
  if (card.cost <= 0) return `${card.name} must cost at least half a point`;
  if (isCover(card) || (card.needs !== undefined && card.damage)) return undefined;
  return `${card.name} needs a number to hit on, and at least 1 damage`;
}

/** A card with the values that its kind uses, and no others. One that is missing is given a middling value. */
export function tidyCard(card: SupportCard): SupportCard {
  const { id, name, kind, cost, needs = 7, damage = 1, outer, lightCover, heavyCover } = card;
  return {
    id,
    name,
    kind,
    cost,
    ...(!isCover(card) && { needs, damage }),
    ...(kind === 'artillery' && outer && { outer }),
    ...(isAirCard(card) && { lightCover, heavyCover }),
  };
}

/** Only a field that is laid in the open before the battle is a large one. */
export function minefieldInches(laidOpenlyAtSetup: boolean): number {
  return TEMPLATE_INCHES[laidOpenlyAtSetup ? 'large' : 'small'];
}

export function costOf(cards: readonly SupportCard[]): number {
  return cards.reduce((total, { cost }) => total + cost, 0);
}

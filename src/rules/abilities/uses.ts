/** The uses that abilities have spent. Only this file knows how they are written on a condition or on marks. */
import { abilitiesOf } from './abilities.ts';
import type { SpecialCode } from './table.ts';
import { ABILITIES, SPECIAL_CODES } from './table.ts';

/** How many uses of each ability are spent. */
export type Spent = Partial<Record<SpecialCode, number>>;

export interface SpentFields {
  spent?: Spent;
  /** ARM's one use. Stored games and other programs know it by this name, so it is never written into `spent`. */
  armSpent?: boolean;
}

/** The most uses that are counted of an ability whose number is on its card. */
const MOST_USES = 50;

/** The abilities that work only so many times in a game. */
export const LIMITED_CODES: readonly SpecialCode[] = SPECIAL_CODES.filter((code) => usesOf(code) > 0);

/** How often it works in a game or in a round, whichever its entry says. Without a card's specials, the most that any card has. */
export function useCount(code: SpecialCode, specials?: readonly string[]): number {
  const count = ABILITIES[code].uses?.count ?? 0;
  if (count !== 'rating') return count;
  return specials ? Math.min(MOST_USES, abilitiesOf(specials).named(code)?.rating || 1) : MOST_USES;
}

/** How often it works in a game. 0 when that has no limit. */
export function usesOf(code: SpecialCode, specials?: readonly string[]): number {
  return ABILITIES[code].uses?.per === 'game' ? useCount(code, specials) : 0;
}

export function usesSpent({ spent, armSpent }: SpentFields, code: SpecialCode): number {
  return Math.max(spent?.[code] ?? 0, Number(code === 'ARM' && armSpent === true));
}

export function usesLeft(holder: SpentFields, code: SpecialCode, specials?: readonly string[]): number {
  return usesOf(code, specials) - usesSpent(holder, code);
}

/** Each use that is spent, by its code. */
export function spentCodes(holder: SpentFields): SpecialCode[] {
  return LIMITED_CODES.flatMap((code) => Array<SpecialCode>(usesSpent(holder, code)).fill(code));
}

/** The fields for so many spent uses of each ability. Those that would say nothing are left out. */
export function spentFields(countOf: (code: SpecialCode) => number): SpentFields {
  const counts = LIMITED_CODES.filter((code) => countOf(code) > 0).map(
    (code) => [code, Math.min(usesOf(code), countOf(code))] as const,
  );
  if (counts.length === 0) return {};
  const { ARM, ...spent }: Spent = Object.fromEntries(counts);
  return { ...(ARM && { armSpent: true }), ...(Object.keys(spent).length > 0 && { spent }) };
}

/** A correction that sets one ability's spent uses. It names both fields, so that it can also take a use back. */
export function withSpent(holder: SpentFields, code: SpecialCode, count: number): SpentFields {
  const { armSpent = false, spent } = spentFields((each) =>
    each === code ? count : usesSpent(holder, each),
  );
  return { armSpent, ...((spent ?? holder.spent) && { spent: spent ?? {} }) };
}

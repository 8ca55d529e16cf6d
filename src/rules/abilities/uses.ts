/** The uses that abilities have spent. Only this file knows how they are written on a condition or on marks. */
import type { SpecialCode } from './table.ts';
import { ABILITIES, SPECIAL_CODES } from './table.ts';

/** How many uses of each ability are spent. */
export type Spent = Partial<Record<SpecialCode, number>>;

export interface SpentFields {
  spent?: Spent;
  /** ARM's one use. Stored games and other programs know it by this name, so it is never written into `spent`. */
  armSpent?: boolean;
}

/** The abilities that work only so many times in a game. */
export const LIMITED_CODES: readonly SpecialCode[] = SPECIAL_CODES.filter((code) => usesOf(code) > 0);

export function usesOf(code: SpecialCode): number {
  return ABILITIES[code].hooks?.uses ?? 0;
}

export function usesSpent({ spent, armSpent }: SpentFields, code: SpecialCode): number {
  return Math.max(spent?.[code] ?? 0, Number(code === 'ARM' && armSpent === true));
}

export function usesLeft(holder: SpentFields, code: SpecialCode): number {
  return usesOf(code) - usesSpent(holder, code);
}

/** Each use that is spent, by its code. */
export function spentCodes(holder: SpentFields): SpecialCode[] {
  return LIMITED_CODES.flatMap((code) => Array<SpecialCode>(usesSpent(holder, code)).fill(code));
}

/** The fields for so many spent uses of each ability. Those that would say nothing are left out. */
export function spentFields(countOf: (code: SpecialCode) => number): SpentFields {
  const counts = LIMITED_CODES.map((code) => [code, Math.min(usesOf(code), countOf(code))] as const);
  const { ARM, ...spent }: Spent = Object.fromEntries(counts.filter(([, count]) => count > 0));
  return { ...(ARM && { armSpent: true }), ...(Object.keys(spent).length > 0 && { spent }) };
}

/** A correction that sets one ability's spent uses. It names both fields, so that it can also take a use back. */
export function withSpent(holder: SpentFields, code: SpecialCode, count: number): SpentFields {
  const { armSpent = false, spent } = spentFields((each) =>
    each === code ? count : usesSpent(holder, each),
  );
  return { armSpent, ...((spent ?? holder.spent) && { spent: spent ?? {} }) };
}

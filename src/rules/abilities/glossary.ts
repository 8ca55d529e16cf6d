/** The ability table as people read it. */

import type { Ability, PaperQuestion } from './ability.ts';
import { parseSpecial } from './specials.ts';
import { ABILITIES, SPECIAL_CODES } from './table.ts';

export interface GlossaryEntry {
  code: string;
  name: string;
  text: string;
  /** Where the rule that it changes is found. */
  pages: string;
  /** Who applies it: the app, the players, or each a part. */
  appliedBy: 'app' | 'both' | 'players';
  /** The players' part, where the app does the rest. */
  byHand?: string;
}

export const APPLIED_BY_LABELS: Record<GlossaryEntry['appliedBy'], string> = {
  app: 'Applied by the app',
  both: 'Partly applied by the app',
  players: 'Left to the players',
};

export function appliedByOf({
  hooks,
  reminder,
}: Pick<Ability, 'reminder'> & { hooks?: object }): Pick<GlossaryEntry, 'appliedBy' | 'byHand'> {
  if (!hooks) return { appliedBy: 'players' };
  return reminder ? { appliedBy: 'both', byHand: reminder.text } : { appliedBy: 'app' };
}

/** Every special that the engine knows, in alphabetical order. */
export const GLOSSARY: readonly GlossaryEntry[] = SPECIAL_CODES.map((code) => {
  const { name, text, pages } = ABILITIES[code];
  return { code, name, text, pages, ...appliedByOf(ABILITIES[code]) };
});

/** The entries for a special as it stands on a card: a turret's own, then those inside it. Empty when it is unknown. */
export function explainSpecial(token: string): GlossaryEntry[] {
  const special = parseSpecial(token);
  const codes =
    special.kind === 'turret' ? ['TUR', ...special.inside.map(({ code }) => code)] : [special.code];
  return codes.flatMap((code) => GLOSSARY.filter((entry) => entry.code === code));
}

/** The specials to offer a paper player at one question, as they would stand on a card. */
export function specialsOffered(question: PaperQuestion): string[] {
  return SPECIAL_CODES.flatMap((code) => {
    const rating = ABILITIES[code].offered?.[question];
    if (rating === undefined) return [];
    return rating === true ? code : `${code}${rating}`;
  });
}

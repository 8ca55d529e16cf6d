/** What the roster sheet explains: only what this force has. */
import type { ForceUnit } from '../../../../forces/force.ts';
import { explainSpecial } from '../../../../rules/abilities/glossary.ts';
import { pagesText } from '../../../../rules/pages.ts';
import { arcTable } from './cardFace.ts';

export interface Explanation {
  term: string;
  text: string;
}

const UNKNOWN = 'Lancecall does not know this special. See the rulebook.';

/** Each term once, in alphabetical order. */
function listed(explanations: Explanation[]): Explanation[] {
  const distinct = new Map(explanations.map((each) => [each.term, each]));
  return [...distinct.values()].sort((one, other) => one.term.localeCompare(other.term, 'en'));
}

function explain(special: string): Explanation[] {
  const entries = explainSpecial(special);
  if (entries.length === 0) return [{ term: special, text: UNKNOWN }];
  return entries.map(({ code, name, text, pages }) => ({
    term: code,
    text: `${name}. ${text} (${pagesText(pages)})`,
  }));
}

/** Those in turrets and arcs too. */
export function specialsExplained(units: readonly ForceUnit[]): Explanation[] {
  const specials = units.flatMap(({ card }) => [
    ...card.specials,
    ...(arcTable(card)?.rows.flatMap((arc) => arc.specials) ?? []),
  ]);
  return listed([...new Set(specials)].flatMap(explain));
}

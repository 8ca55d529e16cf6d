/** What the roster sheet explains: only what this force has. */
import type { ForceUnit, Lance } from '../../../../forces/force.ts';
import { checkLance } from '../../../../forces/formations.ts';
import { explainSpecial } from '../../../../rules/abilities/glossary.ts';
import { FORMATIONS } from '../../../../rules/formations/table.ts';
import { pagesText } from '../../../../rules/pages.ts';
import { type HeldAbilityName, pilotAbility } from '../../../../rules/pilots/table.ts';
import { arcTable } from '../../../parts/units/arcTable.ts';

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

/** Those that the formations grant too. */
export function abilitiesExplained(lances: readonly Lance[]): Explanation[] {
  const units = lances.flatMap((lance) => lance.units);
  const granted = lances.flatMap((lance): HeldAbilityName[] => {
    if (!lance.formation || checkLance(lance)?.missing.length) return [];
    const { grants, commanderGets } = FORMATIONS.rows[lance.formation].bonus;
    return grants.flatMap(({ abilities }) => abilities).concat(commanderGets ?? []);
  });
  const known = [...units.flatMap(({ abilities = [] }) => abilities), ...granted].map(pilotAbility);
  return listed([
    ...known.map(({ title, text, pages }) => ({ term: title, text: `${text} (${pagesText(pages)})` })),
    ...units
      .flatMap(({ unknownAbilities = [] }) => unknownAbilities)
      .map((term) => ({ term, text: 'Lancecall does not know this ability.' })),
  ]);
}

/** Those in turrets and arcs too. */
export function specialsExplained(units: readonly ForceUnit[]): Explanation[] {
  const specials = units.flatMap(({ card }) => [
    ...card.specials,
    ...(arcTable(card)?.rows.flatMap((arc) => arc.specials) ?? []),
  ]);
  return listed([...new Set(specials)].flatMap(explain));
}

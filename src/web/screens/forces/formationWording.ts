/** What a lance lacks for a formation, in sentences. */
import { count, fewOf } from '../../../common/words.ts';
import type { FormationCheck, Shortfall } from '../../../rules/formations/check.ts';
import { ANY, type CardTrait, type Stat, type UnitClass } from '../../../rules/formations/traits.ts';

const STATS: Record<Stat, [label: string, unit?: string]> = {
  size: ['Size'],
  armor: ['armor'],
  ground: ['ground Move', '"'],
  jump: ['jump', '"'],
  move: ['Move', '"'],
  short: ['Short damage'],
  medium: ['Medium damage'],
  long: ['Long damage'],
};

const CLASSES: Record<UnitClass, string> = {
  ground: 'a ground unit',
  vehicle: 'a vehicle',
  fighter: 'a fighter',
  aerospace: 'an aerospace unit',
  notInfantry: 'other than infantry',
};

function oneOf(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** As it follows "with": `Size 3 or more`, `the role Scout or Striker`. */
function traitWords(trait: CardTrait): string {
  if ('anyOf' in trait) return trait.anyOf.map(traitWords).join(', or ');
  if ('roles' in trait) return `the role ${oneOf(trait.roles)}`;
  if ('specials' in trait) return oneOf(trait.specials.map((code) => (code === 'ART' ? 'artillery' : code)));
  if ('is' in trait) return CLASSES[trait.is];
  const { stat, least, most } = trait;
  const [label, unit = ''] = STATS[stat];
  if (least === ANY) return `any ${label}`;
  if (least === most) return `${label} ${least}${unit}`;
  return least === undefined ? `${label} ${most}${unit} or less` : `${label} ${least}${unit} or more`;
}

function more({ needed, found }: { needed: number; found: number }, noun: string): string {
  return count(needed - found, found > 0 ? `more ${noun}` : noun);
}

/** As it follows "Needs". */
function needOf(shortfall: Shortfall): string {
  switch (shortfall.rule) {
    case 'units':
      return more(shortfall, 'unit');
    case 'some':
      return `${more(shortfall, 'unit')} with ${traitWords(shortfall.trait)}`;
    case 'pairs':
      return `${more(shortfall, 'pair')} of identical vehicles with ${traitWords(shortfall.trait)}`;
    case 'either':
      return shortfall.of.map(needOf).join(', or ');
    case 'all': {
      const { trait, names } = shortfall;
      const [wanted, verb] =
        'is' in trait ? ['be', names.length > 1 ? 'are' : 'is'] : ['have', names.length > 1 ? 'do' : 'does'];
      return `every unit to ${wanted} ${traitWords(trait)}, which ${fewOf(names)} ${verb} not`;
    }
    case 'commander':
      return 'a unit that is marked as a commander';
    case 'infantry':
      return 'infantry to carry';
    case 'seats':
      return `transport for ${count(shortfall.onFoot, 'more infantry unit')}`;
    case 'twoFighters':
      return 'exactly 2 fighters, both of one model';
  }
}

/** A sentence for each thing that is missing, and one for the role that would do instead. */
export function missingSentences({ missing, idealRole }: FormationCheck): string[] {
  return [
    ...missing.map((shortfall) => `Needs ${needOf(shortfall)}.`),
    ...(idealRole ? [`Three or more units that all have the role ${idealRole} would do too.`] : []),
  ];
}

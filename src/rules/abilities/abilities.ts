/** What a unit's specials come to, by the ability table. */

import type { Engagement } from '../attack/attack.ts';
import type { DamageValue } from '../card/damage.ts';
import { remembering } from '../remember.ts';
import type { Part, Working } from '../working.ts';
import { adjust, part } from '../working.ts';
import type { Adjustment, Fitting, Hooks, Trait } from './ability.ts';
import { allSpecials, turretSpecials } from './specials.ts';
import type { SpecialCode } from './table.ts';
import { ABILITIES, isSpecialCode } from './table.ts';

export interface FittedAbility extends Fitting {
  code: SpecialCode;
  hooks: Hooks;
  /** By range, with dashes as 0. Empty for a special that has none. */
  values: DamageValue[];
}

export class Abilities {
  /** In the order of their codes, without those that another supersedes. */
  readonly list: readonly FittedAbility[];
  readonly #traits: ReadonlySet<Trait>;

  constructor(tokens: readonly string[]) {
    const [specials, mounted] = [allSpecials(tokens), turretSpecials(tokens)];
    const codes = [...new Set(specials.map(({ code }) => code))].filter(isSpecialCode).sort();
    const fitted = codes.flatMap((code): FittedAbility[] => {
      // A card's own entry counts its turrets' weapons too, so the first one found is the one to read.
      const special = specials.find((each) => each.code === code);
      if (!special) return [];
      return [
        {
          code,
          hooks: ABILITIES[code].hooks ?? {},
          rating: special.kind === 'rated' ? special.rating : 0,
          values: 'values' in special ? special.values.map((value) => (value === '-' ? 0 : value)) : [],
          inTurret: mounted.some((each) => each.code === code),
        },
      ];
    });
    this.list = fitted.filter(({ code }) => !fitted.some(({ hooks }) => hooks.supersedes?.includes(code)));
    this.#traits = new Set(this.list.flatMap(({ hooks }) => hooks.traits ?? []));
  }

  has(trait: Trait): boolean {
    return this.#traits.has(trait);
  }

  /** The first ability that has this hook. */
  find(hook: keyof Hooks): FittedAbility | undefined {
    return this.list.find(({ hooks }) => hooks[hook] !== undefined);
  }

  named(code: SpecialCode): FittedAbility | undefined {
    return this.list.find((ability) => ability.code === code);
  }

  /** The number of such a special, or 0. */
  ratingOf(trait: Trait): number {
    return this.#with(trait)[0]?.rating ?? 0;
  }

  /** Whether it has such a weapon with a damage value left. */
  dealsDamage(trait: Trait): boolean {
    return this.#with(trait).some(({ values }) => values.some((value) => value !== 0));
  }

  /** The damage values of such a weapon. Empty when the unit has none. */
  valuesOf(trait: Trait): DamageValue[] {
    return this.#with(trait)[0]?.values ?? [];
  }

  /** One part for each ability that has an amount to add, under its code. */
  parts(amountOf: (ability: FittedAbility) => number | undefined): Part[] {
    return this.list.flatMap((ability) => {
      const amount = amountOf(ability);
      return amount ? part(ability.code, amount) : [];
    });
  }

  /** Passes a sum through one hook of each ability that has it. */
  adjust(working: Working, shot: Engagement, hookOf: (hooks: Hooks) => Adjustment | undefined): Working {
    return this.list.reduce((before, ability) => {
      const total = hookOf(ability.hooks)?.(before.total, shot, ability) ?? before.total;
      return total === before.total ? before : adjust(before, ability.code, total);
    }, working);
  }

  #with(trait: Trait): FittedAbility[] {
    return this.has(trait) ? this.list.filter(({ hooks }) => hooks.traits?.includes(trait)) : [];
  }
}

export const abilitiesOf = remembering((tokens: readonly string[]): Abilities => new Abilities(tokens));

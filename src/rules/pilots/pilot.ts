/** What a unit's pilot abilities come to, by their table. */

import type { Engagement } from '../attack/attack.ts';
import { remembering } from '../remember.ts';
import { type Part, part } from '../working.ts';
import type { PilotTrait } from './pilotAbility.ts';
import { type HeldAbility, type HeldAbilityName, type PilotAbilityTitle, pilotAbility } from './table.ts';

export class Pilot {
  /** Each ability once, since two copies do not stack: the higher level, or else the first. */
  readonly list: readonly HeldAbility[];

  constructor(names: readonly HeldAbilityName[]) {
    const all = names.map(pilotAbility);
    const ranked = all.toSorted((a, b) => b.level - a.level || Number(!a.pick) - Number(!b.pick));
    this.list = [...new Set(all)].filter((each) => each === ranked.find(({ title }) => title === each.title));
  }

  /** The first ability that has this trait. */
  with(trait: PilotTrait): HeldAbility | undefined {
    return this.list.find(({ hooks }) => hooks?.traits?.includes(trait));
  }

  /** Whether it has that ability, the ability's question arises in this attack, and the answer was yes. */
  chose(title: PilotAbilityTitle, shot: Engagement): boolean {
    if (!shot.attack.using?.includes(title)) return false;
    return this.list.find((each) => each.title === title)?.hooks?.asks?.when(shot) ?? false;
  }

  /** One part for each ability that has this hook, under its title. */
  parts(hook: 'toHit' | 'toHitIt' | 'addsDamage' | 'takesLess', shot: Engagement): Part[] {
    return this.list.flatMap(({ title, hooks }) => {
      const amount = hooks?.[hook]?.(shot, this.chose(title, shot));
      return amount ? part(title, amount) : [];
    });
  }
}

const NO_PILOT = new Pilot([]);
const rememberedPilot = remembering((names: readonly HeldAbilityName[]) => new Pilot(names));

export interface Piloted {
  /** Its pilot's abilities, with those that its formation grants. */
  pilotAbilities?: readonly HeldAbilityName[];
}

export function pilotOf({ pilotAbilities }: Piloted): Pilot {
  return pilotAbilities?.length ? rememberedPilot(pilotAbilities) : NO_PILOT;
}

/** These specials, after those that the pilot counts as having. */
export function withPilotSpecials(specials: readonly string[], unit: Piloted): readonly string[] {
  const lent = pilotOf(unit).list.flatMap(({ hooks }) => hooks?.countsAs ?? []);
  return lent.length > 0 ? [...lent, ...specials] : specials;
}

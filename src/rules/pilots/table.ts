import { BRAWLING } from './entries/brawling.ts';
import { FLYING } from './entries/flying.ts';
import { GUNNERY } from './entries/gunnery.ts';
import { PILOTING } from './entries/piloting.ts';
import { COMMAND_ABILITIES, WITS } from './entries/wits.ts';
import type { PilotAbility } from './pilotAbility.ts';

const FOR_SALE = { ...BRAWLING, ...FLYING, ...GUNNERY, ...PILOTING, ...WITS };
type ForSale = typeof FOR_SALE;

/** An ability that only a formation grants. */
export type CommandAbilityName = keyof typeof COMMAND_ABILITIES;

/** The title of an entry, without a level or a pick: `Lucky`, `Range Master`. */
export type PilotAbilityTitle = keyof ForSale | CommandAbilityName;

/** An ability as a pilot has it: `Sniper`, `Lucky 2`, `Range Master: Long`. One whose pick is missing does nothing yet. */
export type PilotAbilityName = {
  [Title in keyof ForSale]: ForSale[Title] extends { levels: 4 }
    ? `${Title} ${1 | 2 | 3 | 4}`
    : ForSale[Title] extends { picks: readonly (infer Pick extends string)[] }
      ? Title | `${Title}: ${Pick}`
      : Title;
}[keyof ForSale];

/** What a unit may have in play, from its pilot or from its formation. */
export type HeldAbilityName = PilotAbilityName | CommandAbilityName;

/** Every pilot ability. The editor, the glossary, the sums and the calculators all read this. */
export const PILOT_ABILITIES: Readonly<Record<PilotAbilityTitle, PilotAbility>> = {
  ...FOR_SALE,
  ...COMMAND_ABILITIES,
};

/** In alphabetical order. */
export const PILOT_ABILITY_TITLES = (Object.keys(PILOT_ABILITIES) as PilotAbilityTitle[]).sort();

/** An entry as one name has it. Its `cost` is that of the level. */
export interface HeldAbility extends PilotAbility {
  name: HeldAbilityName;
  title: PilotAbilityTitle;
  /** 1 for an ability without levels. */
  level: number;
  pick?: string;
}

function variantsOf(title: PilotAbilityTitle): HeldAbility[] {
  const entry = PILOT_ABILITIES[title];
  const variant = (name: string, level: number, pick?: string): HeldAbility => ({
    ...entry,
    name: name as HeldAbilityName,
    title,
    level,
    cost: entry.cost * level,
    ...(pick && { pick }),
  });
  if (entry.levels)
    return Array.from({ length: entry.levels }, (_, at) => variant(`${title} ${at + 1}`, at + 1));
  return [variant(title, 1), ...(entry.picks ?? []).map((pick) => variant(`${title}: ${pick}`, 1, pick))];
}

const BY_NAME = Object.fromEntries(
  PILOT_ABILITY_TITLES.flatMap(variantsOf).map((ability) => [ability.name, ability]),
) as Record<HeldAbilityName, HeldAbility>;

export const HELD_ABILITY_NAMES = Object.keys(BY_NAME) as HeldAbilityName[];

/** Every name that a pilot may have, with each level and pick, in alphabetical order. */
export const PILOT_ABILITY_NAMES = HELD_ABILITY_NAMES.filter(
  (name): name is PilotAbilityName => !Object.hasOwn(COMMAND_ABILITIES, name),
);

export function pilotAbility(name: HeldAbilityName): HeldAbility {
  return BY_NAME[name];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}

const BY_LETTERS = new Map(PILOT_ABILITY_NAMES.map((name) => [lettersOf(name), name]));

/** Reads a name in any case and punctuation. `Lucky` alone is level 1, and `Forest Ranger` needs no `Terrain Master`. */
export function parsePilotAbility(text: string): PilotAbilityName | null {
  const letters = lettersOf(text);
  return (
    BY_LETTERS.get(letters) ??
    BY_LETTERS.get(`${letters}1`) ??
    BY_LETTERS.get(`terrainmaster${letters}`) ??
    null
  );
}

/** 0 for an ability that is never used up. */
export function usesInAGame({ uses, level }: HeldAbility): number {
  if (!uses || !('count' in uses)) return 0;
  return uses.count === 'level' ? level : uses.count;
}

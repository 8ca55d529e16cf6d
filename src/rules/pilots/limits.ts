/** Who may have which pilot abilities. These are advice: a force that breaks them is warned, and plays. */

import { allSpecials } from '../abilities/specials.ts';
import type { Card } from '../card/card.ts';
import { parseMove } from '../card/move.ts';
import { table } from '../working.ts';
import { type HeldAbilityName, type PilotAbilityName, pilotAbility } from './table.ts';

export interface PilotLimit {
  label: string;
  /** The worst Skill of the row. */
  upToSkill: number;
  abilities: number;
  points: number;
}

const NO_ABILITIES: PilotLimit = { label: '5 or more', upToSkill: 99, abilities: 0, points: 0 };

export const PILOT_LIMITS = table<readonly PilotLimit[]>('Pilot abilities by Skill', '92, 112', [
  { label: '0 or 1', upToSkill: 1, abilities: 3, points: 6 },
  { label: '2 or 3', upToSkill: 3, abilities: 2, points: 4 },
  { label: '4', upToSkill: 4, abilities: 1, points: 2 },
  NO_ABILITIES,
]);

/** One unit in so many may have abilities of its own (pp. 92, 112). */
export const UNITS_FOR_EACH_ACE = 12;

/** The most names that one unit may list. Unlike the limits by Skill, this one is firm. */
export const MOST_PILOT_ABILITIES = 12;

export function pilotLimit(skill: number): PilotLimit {
  return PILOT_LIMITS.rows.find(({ upToSkill }) => skill <= upToSkill) ?? NO_ABILITIES;
}

/** How many units of a force this large may have abilities of their own. */
export function acesAllowed(units: number): number {
  return Math.ceil(units / UNITS_FOR_EACH_ACE);
}

export function pilotPoints(names: readonly PilotAbilityName[]): number {
  return names.reduce((points, name) => points + pilotAbility(name).cost, 0);
}

/** Whether an ability does anything for such a unit. */
export function suitsCard(name: HeldAbilityName, card: Pick<Card, 'type' | 'move' | 'specials'>): boolean {
  const { body, specials } = pilotAbility(name).suits ?? {};
  return (
    (body?.(card.type, parseMove(card.move, card.type)?.[0]?.suffix ?? '') ?? true) &&
    (specials?.(allSpecials(card.specials).map(({ code }) => code)) ?? true)
  );
}

export interface PilotWarning {
  code: 'tooMany' | 'tooCostly' | 'unsuited' | 'noPick' | 'twice' | 'notCommander';
  message: string;
}

function overLimit(skill: number, names: readonly PilotAbilityName[]): PilotWarning[] {
  const { abilities, points } = pilotLimit(skill);
  const [allows, spent] = [`Skill ${skill} allows`, pilotPoints(names)];
  if (names.length > abilities) {
    const most = ['no abilities', '1 ability'][abilities] ?? `${abilities} abilities`;
    return [{ code: 'tooMany', message: `${allows} ${most}, and this pilot has ${names.length}.` }];
  }
  return spent > points
    ? [
        {
          code: 'tooCostly',
          message: `${allows} ${points} points of abilities, and this pilot has ${spent}.`,
        },
      ]
    : [];
}

/** What is amiss with one pilot's abilities, a sentence each. Empty when they are within the rules. */
export function pilotWarnings(
  card: Pick<Card, 'type' | 'move' | 'specials' | 'skill'>,
  names: readonly PilotAbilityName[],
  commander = false,
): PilotWarning[] {
  const each = names.flatMap((name, at): PilotWarning[] => {
    const { title, suits, picks, pick, hooks } = pilotAbility(name);
    if (names.slice(0, at).some((earlier) => pilotAbility(earlier).title === title))
      return [{ code: 'twice', message: `${title} is listed twice, and counts once.` }];
    if (!suitsCard(name, card))
      return [{ code: 'unsuited', message: `${title} does nothing here: it is for ${suits?.label}.` }];
    if (picks && !pick)
      return [{ code: 'noPick', message: `${title} does nothing until one is picked: ${picks.join(', ')}.` }];
    return hooks?.rerolls === 'initiative' && !commander
      ? [{ code: 'notCommander', message: `${title} works only for the commander.` }]
      : [];
  });
  return [...overLimit(card.skill, names), ...each];
}

/** The table of pilot abilities as people read it. */

import type { PaperQuestion } from '../abilities/ability.ts';
import { appliedByOf, type GlossaryEntry } from '../abilities/glossary.ts';
import {
  HELD_ABILITY_NAMES,
  type HeldAbilityName,
  PILOT_ABILITIES,
  type PilotAbilityTitle,
  pilotAbility,
} from './table.ts';

export function explainPilotAbility(title: PilotAbilityTitle): GlossaryEntry {
  const entry = PILOT_ABILITIES[title];
  return { code: title, name: title, text: entry.text, pages: entry.pages, ...appliedByOf(entry) };
}

/** The abilities to offer a paper player at one question. Levels count uses, which that player keeps, so one will do. */
export function pilotAbilitiesOffered(question: PaperQuestion): HeldAbilityName[] {
  return HELD_ABILITY_NAMES.filter((name) => {
    const { offered, level, picks, pick, hooks } = pilotAbility(name);
    const isUsable =
      !picks || (pick !== undefined && pick !== 'Extreme' && (!hooks?.atHomeIn || pick in hooks.atHomeIn));
    return offered?.includes(question) && level === 1 && isUsable;
  });
}

/** A pilot's abilities, and whether the unit is a commander. */

import { fold, oneLine, quoted } from '../../common/text.ts';
import { list } from '../../common/words.ts';
import { MOST_PILOT_ABILITIES } from '../../rules/pilots/limits.ts';
import { type PilotAbilityName, parsePilotAbility } from '../../rules/pilots/table.ts';
import type { ForceUnit } from '../force.ts';
import { noteUndecoded, readLabel } from './card.ts';
import { isNothing, type Note, parseYesNo } from './reading.ts';

export interface PilotText {
  /** A list, with commas, semicolons, slashes or line breaks between the names. */
  pilotAbilities?: string | undefined;
  commander?: string | undefined;
}

type Pilot = Pick<ForceUnit, 'abilities' | 'unknownAbilities' | 'commander'>;

const SEPARATOR = /[,;|/+\n]/;
/** Players write a level as `Lucky x2`, and an ability's cost after it, as in `Sniper (3 pts)`. */
const AMOUNT = / ?[([]?x?(\d) ?(pts?|points?)?[)\]]?$/i;
const COMMANDER_WORD = /^((force|sub)[ -]?)?(commander|cmdr|co|leader)$|^[✓✔]/i;

function abilityNamed(text: string): PilotAbilityName | null {
  const plain = (name: string): string => fold(name).replace('manoeuvring', 'maneuvering');
  const named = (name: string): PilotAbilityName | null => parsePilotAbility(plain(name));
  // Letters of another script would otherwise be passed over.
  if (/[^a-z\d]/.test(plain(text))) return null;
  const withoutCost = named(text.replace(AMOUNT, ''));
  return named(text.replace(AMOUNT, '$1')) ?? (/\d$/.test(withoutCost ?? '') ? null : withoutCost);
}

function firstFew<Name extends string>(names: readonly Name[], note: Note): Name[] {
  const distinct = [...new Set(names)];
  const [first] = distinct.slice(MOST_PILOT_ABILITIES);
  if (first)
    note(
      `A pilot has at most ${MOST_PILOT_ABILITIES} abilities, so ${quoted(first)} and any after it were not read.`,
    );
  return distinct.slice(0, MOST_PILOT_ABILITIES);
}

function readAbilities(text: string, note: Note): Pilot {
  if (text === '') return {};
  noteUndecoded(text, note);
  const names = oneLine(text.replaceAll('\n', ',').replace(/\bn\/a\b/gi, ''))
    .split(SEPARATOR)
    .map((name) => name.trim())
    .filter((name) => !isNothing(name) && name !== '0');
  const abilities = firstFew(
    names.flatMap((name) => abilityNamed(name) ?? []),
    note,
  );
  const others = firstFew(
    names.filter((name) => !abilityNamed(name)),
    note,
  );
  const unknownAbilities = others.map((name) => readLabel(name, "An ability's name", note));
  if (others.length > 0) {
    const [what, fate] = others.length > 1 ? ['abilities', 'They are'] : ['ability', 'It is'];
    note(
      `Lancecall does not know the pilot ${what} ${list(others.map(quoted))}. ${fate} kept by name, with no effect.`,
    );
  }
  return { ...(abilities.length > 0 && { abilities }), ...(others.length > 0 && { unknownAbilities }) };
}

function readCommander(text: string, note: Note): Pilot {
  const answer = COMMANDER_WORD.test(text) || parseYesNo(text);
  if (answer === null)
    note(`Commander must be yes or no, not ${quoted(text)}, so the unit is not marked as one.`);
  return answer ? { commander: true } : {};
}

export function readPilot({ pilotAbilities = '', commander = '' }: PilotText, note: Note): Pilot {
  return { ...readAbilities(pilotAbilities, note), ...readCommander(oneLine(commander), note) };
}

/** A lance's formation, by any of the names that other tools and players give it. */

import { fold, oneLine, quoted } from '../../common/text.ts';
import { ATTACHMENT_NAMES, type Attachment } from '../../rules/formations/attachments.ts';
import { FORMATION_NAMES, type FormationName, type LanceKind } from '../../rules/formations/table.ts';
import type { Lance } from '../force.ts';
import { readLabel } from './card.ts';
import { isNothing, type Note } from './reading.ts';

export interface FormationText {
  formation?: string | undefined;
  /** `Lance`, `Star` or `Level II`. */
  kind?: string | undefined;
}

const GROUP_WORDS = /\b(lance|star|level (ii|2)|formation|squadron|platoon)\b/gi;
const ATTACHMENT_WORD = /\b(mechani[sz]ed|nova|(?<!anti\W?)air(?! superiority))\b/i;

const NAMES = new Map<string, FormationName>([
  ...FORMATION_NAMES.filter((name) => name !== 'Fire Support Squadron').map(
    (name): [string, FormationName] => [fold(name.replace(GROUP_WORDS, '')), name],
  ),
  ['antiaircraft', 'Anti-Air'],
  ['artillery', 'Artillery Fire'],
  ['airsuperiority', 'Aerospace Superiority Squadron'],
]);

/** `Battle`, `battle lance`, `Striker/Cavalry Star`. Fire Support is the ground formation unless it says Squadron. */
export function formationNamed(text: string): FormationName | undefined {
  const name = NAMES.get(fold(text.replace(GROUP_WORDS, '')).replace(/(striker)?cavalry/, 'striker'));
  return name === 'Fire Support' && /squadron/i.test(text) ? 'Fire Support Squadron' : name;
}

export function attachmentNamed(text: string): Attachment | undefined {
  const key = fold(text.replace(GROUP_WORDS, '')).replace('mechanised', 'mechanized');
  return ATTACHMENT_NAMES.find((name) => fold(name) === key);
}

/** A formation, an attachment or both: `Battle Nova`, `Recon (Mechanized)`. Undefined for any other name. */
export function formationIn(text: string): Pick<Lance, 'formation' | 'attachment'> | undefined {
  const formation = formationNamed(text.replace(ATTACHMENT_WORD, ''));
  const attachment = attachmentNamed(formation ? (ATTACHMENT_WORD.exec(text)?.[0] ?? '') : text);
  if (!formation && !attachment) return undefined;
  return { ...(formation && { formation }), ...(attachment && { attachment }) };
}

/** What `readFormation` reads back the same. */
export function formationText({ formation, attachment, unknownFormation }: Lance): string {
  if (formation && attachment) return `${formation} (${attachment})`;
  return formation ?? unknownFormation ?? attachment ?? '';
}

function kindIn(text: string): LanceKind | undefined {
  if (/\bstar\b/i.test(text)) return 'star';
  return /\blevel[ -]?(ii|2)\b/i.test(text) ? 'levelII' : undefined;
}

/** A name that is not known is kept as text, with a note. */
export function readFormation(text: FormationText, note: Note): Omit<Lance, 'name' | 'units'> {
  const written = oneLine(text.formation ?? '');
  const known = formationIn(written);
  const kind = (known && kindIn(written)) || kindIn(oneLine(text.kind ?? ''));
  const read = { ...known, ...(kind && { kind }) };
  if (known || isNothing(written)) return read;
  note(`Lancecall does not know the formation ${quoted(written)}. Its name is kept, and it has no bonus.`);
  return { ...read, unknownFormation: readLabel(written, "The formation's name", note) };
}

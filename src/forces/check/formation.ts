/** A lance's formation, by any of the names that other tools and players give it. */

import { fold, oneLine, quoted } from '../../common/text.ts';
import { ATTACHMENT_NAMES, type Attachment, isFighter } from '../../rules/formations/attachments.ts';
import { FORMATION_NAMES, type FormationName, type LanceKind } from '../../rules/formations/table.ts';
import type { ForceUnit, Lance } from '../force.ts';
import { readLabel } from './card.ts';
import { isNothing, type Note } from './reading.ts';

export interface FormationText {
  formation?: string | undefined;
  /** `Lance`, `Star` or `Level II`. */
  kind?: string | undefined;
  attachment?: string | undefined;
}

export type LanceFormation = Pick<Lance, 'formation' | 'attachment' | 'unknownFormation' | 'kind'>;

export const KIND_LABELS: Record<LanceKind, string> = { star: 'Star', levelII: 'Level II' };

const GROUP_WORDS = /\b(lance|star|level (ii|2)|formation|squadron|platoon)\b/gi;
const ATTACHMENT_WORD = /\b(mechani[sz]ed|nova|(?<!anti\W?)air)\b/i;

const NAMES = new Map<string, FormationName>([
  ...FORMATION_NAMES.filter((name) => name !== 'Fire Support Squadron').map(
    (name): [string, FormationName] => [fold(name.replace(GROUP_WORDS, '')), name],
  ),
  ['antiaircraft', 'Anti-Air'],
  ['artillery', 'Artillery Fire'],
  ['superiority', 'Aerospace Superiority Squadron'],
]);

/** `Battle`, `battle lance`, `Striker/Cavalry Star`. Fire Support is the ground formation unless it says Squadron. */
export function formationNamed(text: string): FormationName | undefined {
  const name = NAMES.get(fold(text.replace(GROUP_WORDS, '')).replace(/(striker)?cavalry/, 'striker'));
  return name === 'Fire Support' && /squadron/i.test(text) ? 'Fire Support Squadron' : name;
}

export function attachmentNamed(text: string): Attachment | undefined {
  const key = fold(text).replace('mechanised', 'mechanized');
  return ATTACHMENT_NAMES.find((name) => fold(name) === key);
}

/** A formation that may have an attachment in its name: `Battle Nova`, `Recon (Mechanized)`. */
export function formationIn(text: string): Pick<Lance, 'formation' | 'attachment'> | undefined {
  const formation = formationNamed(text.replace(ATTACHMENT_WORD, ''));
  const attachment = attachmentNamed(ATTACHMENT_WORD.exec(text)?.[0] ?? '');
  return formation && { formation, ...(attachment && { attachment }) };
}

function kindIn(text: string): LanceKind | undefined {
  if (/\bstar\b/i.test(text)) return 'star';
  return /\blevel ?(ii|2)\b/i.test(text) ? 'levelII' : undefined;
}

/** A name that is not known is kept as text, with a note. */
export function readFormation(text: FormationText, units: readonly ForceUnit[], note: Note): LanceFormation {
  const [written, attached] = [oneLine(text.formation ?? ''), oneLine(text.attachment ?? '')];
  const known = formationIn(written);
  const kind = kindIn(oneLine(text.kind ?? '') || (known ? written : ''));
  const read: LanceFormation = { ...known, ...(kind && { kind }) };
  if (read.formation === 'Fire Support' && /lance|star/i.test(written) === false && isSquadron(units))
    read.formation = 'Fire Support Squadron';
  const attachment = attachmentNamed(attached);
  if (attachment) read.attachment = attachment;
  else if (!isNothing(attached))
    note(`${quoted(attached)} is not Mechanized, Nova or Air, so it was not read.`);
  if (known || isNothing(written)) return read;
  note(
    `The formation ${quoted(written)} is not one that Lancecall knows. Its name is kept, and it has no bonus.`,
  );
  return { ...read, unknownFormation: readLabel(written, "The formation's name", note) };
}

function isSquadron(units: readonly ForceUnit[]): boolean {
  return units.length > 0 && units.every(({ card }) => isFighter(card));
}

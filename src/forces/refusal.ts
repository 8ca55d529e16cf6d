import { Refusal } from '../common/refusal.ts';
import { count } from '../common/words.ts';
import { FORCE_LIMITS } from './limits.ts';

type BadFileCode =
  | 'empty'
  | 'tooLarge'
  | 'tooManyUnits'
  | 'unknownFormat'
  | 'broken'
  | 'namesOnly'
  | 'classic'
  | 'missingColumns'
  | 'ambiguousColumns'
  | 'noUnits'
  | 'newerVersion';

/** Why a file gave no force. */
export function badFile(code: BadFileCode, message: string): Refusal {
  return new Refusal('malformed', code, message);
}

export const FILE_TOO_LARGE: Refusal = badFile(
  'tooLarge',
  `The file is larger than ${FORCE_LIMITS.fileBytes / 1024 / 1024} MB, so export fewer units at a time.`,
);

const MOST_UNITS = count(FORCE_LIMITS.units, 'unit');

export const TOO_MANY_UNITS: Refusal = badFile(
  'tooManyUnits',
  `The file holds more than ${MOST_UNITS}, so export fewer at a time.`,
);

export const TOO_MANY_VALUES: Refusal = badFile(
  'tooLarge',
  `The file holds far more rows or values than the limit of ${MOST_UNITS} needs, so export fewer at a time.`,
);

export const UNKNOWN_FORMAT: Refusal = badFile(
  'unknownFormat',
  "This is not a force file that Lancecall knows: use an export from Jeff's BattleTech Tools, MekBay or MegaMek, or a spreadsheet with headings such as Name, Type, Size, Move, S, M, L, Armor, Structure and PV.",
);

import { FORCE_LIMITS } from './limits.ts';

export type ForceRefusalCode =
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

/** Why a file gave no force, in words that a player can act on. */
export class ForceRefusal {
  readonly code: ForceRefusalCode;
  readonly message: string;

  constructor(code: ForceRefusalCode, message: string) {
    this.code = code;
    this.message = message;
  }
}

export const FILE_TOO_LARGE: ForceRefusal = new ForceRefusal(
  'tooLarge',
  `The file is larger than ${FORCE_LIMITS.fileBytes / 1024 / 1024} MB, so export fewer units at a time.`,
);

const MOST_UNITS = `${FORCE_LIMITS.units.toLocaleString('en')} units`;

export const TOO_MANY_UNITS: ForceRefusal = new ForceRefusal(
  'tooManyUnits',
  `The file holds more than ${MOST_UNITS}, so export fewer at a time.`,
);

export const TOO_MANY_VALUES: ForceRefusal = new ForceRefusal(
  'tooLarge',
  `The file holds far more rows or values than the limit of ${MOST_UNITS} needs, so export fewer at a time.`,
);

export const UNKNOWN_FORMAT: ForceRefusal = new ForceRefusal(
  'unknownFormat',
  "This is not a force file that Lancecall knows: use an export from Jeff's BattleTech Tools, MekBay or MegaMek, or a spreadsheet with headings such as Name, Type, Size, Move, S, M, L, Armor, Structure and PV.",
);

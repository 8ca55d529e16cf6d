import type { Card } from '../rules/card/card.ts';
import type { Condition } from '../rules/card/condition.ts';
import { pointsForSkill } from '../rules/card/points.ts';
import type { ForceFormat } from '../rules/format/format.ts';
import type { Attachment } from '../rules/formations/attachments.ts';
import type { FormationName, LanceKind } from '../rules/formations/table.ts';
import type { PilotAbilityName } from '../rules/pilots/table.ts';
import { DEFAULT_RULES } from '../rules/switches.ts';
import { statusOf } from '../rules/unit/status.ts';

export interface ForceUnit {
  card: Card;
  condition: Condition;
  nickname?: string;
  pilot?: string;
  abilities?: PilotAbilityName[];
  /** Names from a file that are not in the table of pilot abilities. */
  unknownAbilities?: string[];
  /** The force's commander, or a sub-commander. */
  commander?: true;
}

export interface Lance {
  name: string;
  units: ForceUnit[];
  /** The one that was chosen, whether or not the lance qualifies for it. */
  formation?: FormationName;
  /** Infantry or fighters that go with the formation. */
  attachment?: Attachment;
  /** In place of `formation`: a name from a file that is not in the table. */
  unknownFormation?: string;
  kind?: LanceKind;
}

/** Plain JSON. Every name in it is one line of printable text within the limits. */
export interface Force {
  name: string;
  lances: Lance[];
  /** The limits within which it is built. */
  format?: ForceFormat;
}

/** The formats that carry stats, as a preview names them. */
export const FORMATS = {
  jeffsGroup: "Jeff's BattleTech Tools group",
  jeffsBackup: "Jeff's BattleTech Tools backup",
  mekbay: 'MekBay export',
  mekbayCatalog: 'MekBay catalog',
  megamekTable: 'MegaMek table',
  megamekBlocks: 'MegaMek stat blocks',
  masterUnitList: 'Master Unit List JSON',
  spreadsheet: 'Spreadsheet',
  lancecall: 'Lancecall force',
} as const;

export type Format = keyof typeof FORMATS;

export interface ReadForce {
  format: Format;
  force: Force;
  /** Every row that was left out, and every value that was not taken as written. */
  warnings: string[];
}

export function unitsOf(force: Force): ForceUnit[] {
  return force.lances.flatMap((lance) => lance.units);
}

/** Those that Lancecall knows, and then the others. */
export function abilityNames({ abilities = [], unknownAbilities = [] }: ForceUnit): string[] {
  return [...abilities, ...unknownAbilities];
}

export const KIND_LABELS: Record<LanceKind, string> = { star: 'Star', levelII: 'Level II' };

export function isWreck({ card, condition }: ForceUnit): boolean {
  return statusOf({ card, condition }, DEFAULT_RULES).destroyed;
}

/** The cards that count toward a format, which a wreck's does not. */
export function cardsInPlay(units: readonly ForceUnit[]): Card[] {
  return units.filter((unit) => !isWreck(unit)).map(({ card }) => card);
}

/** What the units cost at their Skills. A wreck counts for nothing. */
export function totalPoints(units: readonly ForceUnit[]): number {
  return cardsInPlay(units).reduce((sum, card) => sum + pointsForSkill(card.basePoints, card.skill), 0);
}

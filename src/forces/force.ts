import type { Card } from '../rules/card/card.ts';
import type { Condition } from '../rules/card/condition.ts';
import { pointsForSkill } from '../rules/card/points.ts';
import { DEFAULT_RULES } from '../rules/switches.ts';
import { statusOf } from '../rules/unit/status.ts';

export interface ForceUnit {
  card: Card;
  condition: Condition;
  nickname?: string;
  pilot?: string;
}

export interface Lance {
  name: string;
  units: ForceUnit[];
}

/** Plain JSON. Every name in it is one line of printable text within the limits. */
export interface Force {
  name: string;
  lances: Lance[];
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

export function isWreck({ card, condition }: ForceUnit): boolean {
  return statusOf({ card, condition }, DEFAULT_RULES).destroyed;
}

/** What the units cost at their Skills. A wreck counts for nothing. */
export function totalPoints(units: readonly ForceUnit[]): number {
  return units
    .filter((unit) => !isWreck(unit))
    .reduce((sum, { card }) => sum + pointsForSkill(card.basePoints, card.skill), 0);
}

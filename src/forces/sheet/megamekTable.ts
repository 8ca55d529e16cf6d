/** What sets MegaMek's three tab-separated tables apart from any other spreadsheet. */
import type { Columns } from './header.ts';

function isStatsDialog(keys: string[]): boolean {
  return keys.includes('mvthr') && keys.includes('chassis');
}

export function isMegamekTable(keys: string[]): boolean {
  return isStatsDialog(keys) || (keys.includes('mulid') && (keys.includes('dmgsml') || keys.includes('s*')));
}

/** The stats dialog's PV has the pilot's Skill in it already. */
export function megamekColumns(columns: Columns, keys: string[]): Columns {
  const { basePoints, ...others } = columns;
  return isStatsDialog(keys) && basePoints !== undefined
    ? { ...others, adjustedPoints: basePoints }
    : columns;
}

/** `FRONT(3/3/1/-, ENE)` without its wrapper. */
export function unwrapArc(text: string): string {
  return /^(?:FRONT|LEFT|RIGHT|REAR)\((.*)\)$/i.exec(text)?.[1] ?? text;
}

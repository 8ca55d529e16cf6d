/** What sets MekBay's CSV and XLSX exports apart from any other spreadsheet. */
import { quoted } from '../../common/text.ts';
import { formationIn } from '../check/formation.ts';
import { isNothing, type Note } from '../check/reading.ts';
import type { Group } from '../draft.ts';

export const MEKBAY_WITHOUT_SPECIALS =
  'This MekBay export has no specials column, so no unit has any specials. Export it again from MekBay to get them.';

export function isMekbayTable(keys: string[]): boolean {
  return keys.includes('dmgs') && keys.includes('usesov');
}

export function isMekbayClassic(keys: string[]): boolean {
  return keys.includes('chassis') && (keys.includes('gunnery') || keys.includes('bv'));
}

/** MekBay shows an OV and Extreme damage only under a flag, so a value without its flag was not on the card. */
export function unusedValues(
  isOff: (flag: 'usesOV' | 'usesE') => boolean,
  { overheat = '', extreme = '' }: { overheat?: string; extreme?: string },
): string[] {
  const isGiven = (value: string): boolean => !isNothing(value) && value !== '0';
  return [
    isOff('usesOV') &&
      isGiven(overheat) &&
      `OV is ${quoted(overheat)}, but the file also says that it uses none.`,
    isOff('usesE') &&
      isGiven(extreme) &&
      `Extreme damage is ${quoted(extreme)}, but the file also says that it has none.`,
  ].filter((sentence) => sentence !== false);
}

const VERDICT = / \(Invalid Formation\)$/;

/**
 * MekBay writes a lance as `Alpha - Battle Lance`, and may add its verdict on the formation. Without that verdict, an
 * ending that is no known formation may be part of the name, so it stays there.
 */
export function mekbayGroup(text: string, note: Note): Group {
  const whole = text.replace(VERDICT, '');
  const [, name, formation] = /^(.*) - (.+)$/.exec(whole) ?? [];
  if (name === undefined || formation === undefined) return { name: whole };
  if (whole !== text || formationIn(formation)) return { name, formation };
  note(
    `Lance ${quoted(whole)}: Lancecall knows no formation ${quoted(formation)}, so that stays in its name.`,
  );
  return { name: whole };
}

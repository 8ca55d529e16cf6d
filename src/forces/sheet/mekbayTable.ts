/** What sets MekBay's CSV and XLSX exports apart from any other spreadsheet. */
export const MEKBAY_WITHOUT_SPECIALS =
  'This MekBay export has no specials column, so no unit has any specials. Export it again from MekBay to get them.';

export function isMekbayTable(keys: string[]): boolean {
  return keys.includes('dmgs') && keys.includes('usesov');
}

export function isMekbayClassic(keys: string[]): boolean {
  return keys.includes('chassis') && (keys.includes('gunnery') || keys.includes('bv'));
}

/** MekBay's verdict on a formation is no part of the lance's name. */
export function mekbayLanceName(group: string): string {
  return group.replace(/ \(Invalid Formation\)$/, '');
}

/** Files and links that name units but carry no cards. Stats are never guessed, so each points to a better export. */

import type { Refusal } from '../../common/refusal.ts';
import { badFile, UNKNOWN_FORMAT } from '../refusal.ts';

const SAMPLE_LENGTH = 20_000;
const EXPORTS =
  "build the force in MekBay and export it as CSV, or export a group from Jeff's BattleTech Tools";
const MEGAMEK_TABLE =
  "open the force's Alpha Strike stats in MegaMek, copy them to the clipboard and paste them here";

function namesOnly(what: string, instead: string): Refusal {
  return badFile('namesOnly', `${what} without their stats, so ${instead}.`);
}

export const LIST_OF_NAMES: Refusal = namesOnly('This looks like a list of units', EXPORTS);

export const PDF: Refusal = badFile('namesOnly', `Cards cannot be read from a PDF, so ${EXPORTS}.`);

export const MEKBAY_CLASSIC: Refusal = badFile(
  'classic',
  'This is a Classic BattleTech force with no Alpha Strike cards, so switch MekBay to Alpha Strike and export it as CSV again.',
);

const SIGNS: [sign: RegExp, refusal: Refusal][] = [
  [/<unit[\s>][\s\S]*<entity\b/i, namesOnly('A MegaMek .mul file names units', MEGAMEK_TABLE)],
  [
    /mekbay\.com|[?&](units|mul_ids|shareUnit)=/i,
    namesOnly(
      'A MekBay link names units',
      'open it in MekBay, choose Share and export the force as CSV or Excel',
    ),
  ],
  [/^\s*\{\s*\{\s*\d+\s*,\s*\d+\s*\}/, namesOnly('A Tabletop Simulator code numbers units', EXPORTS)],
  [
    /Master Unit List - Forces|Unit\s+Type\s+Skill\s+PV\s+Tonnage/i,
    namesOnly('A Master Unit List force sheet names units', EXPORTS),
  ],
  [/^\s*https?:\/\/\S+\s*$/, namesOnly('A link can only point to units', EXPORTS)],
  [
    /^Unit_\w+_\d+=|^MMSVersion\b|^<UnitType>|^(Walk MP|Config):/im,
    badFile('classic', `This is a Classic BattleTech file with no Alpha Strike cards, so ${MEGAMEK_TABLE}.`),
  ],
  [
    /^[- ]{0,10}type: "?ASElement/m,
    badFile('unknownFormat', `A MegaMek .mmu file has no point values, so ${MEGAMEK_TABLE}.`),
  ],
];

export function recogniseNamesOnly(text: string): Refusal | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return SIGNS.find(([sign]) => sign.test(sample))?.[1] ?? null;
}

/** The last word on a text that no reader took: short, printable lines are most likely names. */
export function refuseText(text: string): Refusal {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n');
  const isName = (line: string): boolean =>
    line.length <= 160 && line.split(/[,;\t]/).length <= 5 && !/[<>{}]|[^\P{Cc}\t]/u.test(line);
  return /\p{L}/u.test(lines.join('')) && lines.every(isName) ? LIST_OF_NAMES : UNKNOWN_FORMAT;
}

import type { Force } from '../../forces/force.ts';
import { writeForceJson } from '../../forces/formats/lancecall.ts';
import { templateCsv, writeForceCsv } from '../../forces/writeCsv.ts';
import { saveFile } from '../platform/share.ts';

const EXPORTS = {
  csv: { write: writeForceCsv, type: 'text/csv' },
  json: { write: writeForceJson, type: 'application/json' },
} as const;

/** Downloads the force with its damage, heat and hits. */
export function exportForce(force: Force, as: keyof typeof EXPORTS): void {
  saveFile(`${force.name}.${as}`, EXPORTS[as].write(force), EXPORTS[as].type);
}

export function downloadTemplate(): void {
  saveFile('Force template.csv', templateCsv(), EXPORTS.csv.type);
}

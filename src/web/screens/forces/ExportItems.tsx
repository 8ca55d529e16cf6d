import type { JSX } from 'preact';
import type { Force } from '../../../forces/force.ts';
import { writeForceJson } from '../../../forces/formats/lancecall.ts';
import { templateCsv, writeForceCsv } from '../../../forces/writeCsv.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { saveFile } from '../../platform/share.ts';

/** A menu's two ways to download a force. */
export function ExportItems({ force }: { force: Force }): JSX.Element {
  return (
    <>
      <MenuItem
        icon="download"
        title="Export as a spreadsheet"
        hint="CSV, with damage, heat and hits"
        to={() => exportForce(force, 'csv')}
      />
      <MenuItem
        icon="download"
        title="Export as JSON"
        hint="An exact copy, for another device"
        to={() => exportForce(force, 'json')}
      />
    </>
  );
}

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

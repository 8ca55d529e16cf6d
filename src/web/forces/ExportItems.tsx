import type { JSX } from 'preact';
import type { Force } from '../../forces/force.ts';
import { MenuItem } from '../kit/MenuItem.tsx';
import { exportForce } from './exportForce.ts';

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

/** The enemy that a Blood Stalker has named. Screens use this on a view. */

import { asInCombat, statusNow } from '../units/status.ts';
import { findLance, type Unit, unitLabel, unitsIn } from '../units/unit.ts';
import type { ForceTable } from './uses.ts';

export interface Quarry {
  label: string;
  /** Those of it that are not destroyed. Empty once it is gone. */
  units: Unit[];
}

/** By the id of a unit or a lance. Undefined for what is not on the table, so that it tells nothing of a reserve. */
export function findQuarry(table: ForceTable, quarryId: string | undefined): Quarry | undefined {
  const place =
    quarryId && findLance(table, ({ id, unitIds }) => id === quarryId || unitIds.includes(quarryId));
  if (!place || place.lance.reserve) return undefined;
  const single = Object.hasOwn(table.units, quarryId) ? table.units[quarryId] : undefined;
  const units = single ? [single] : unitsIn(table, [place.lance]);
  return {
    label: single ? unitLabel(single) : place.lance.name,
    units: units.filter((unit) => !statusNow(asInCombat(unit), table.settings.rules).destroyed),
  };
}

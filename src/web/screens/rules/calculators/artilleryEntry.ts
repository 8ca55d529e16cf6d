/** What has been entered into the artillery calculator, and what it comes to. */

import type { AreaWeapon } from '../../../../rules/area/weapon.ts';
import {
  arrivalNumber,
  fireOffBoard,
  type OffBoardSpotter,
  roundsInFlight,
} from '../../../../rules/artillery/offBoard.ts';
import { aimGun } from '../../../../rules/artillery/onTable.ts';
import { SHELLS } from '../../../../rules/artillery/shells.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { override, type Ruling, type Working } from '../../../../rules/working.ts';
import type { GunChoice } from '../../../parts/attack/GunKeys.tsx';
import { type GunAim, situationOf } from '../../../parts/attack/gunAim.ts';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';

export interface ArtilleryEntry extends GunAim {
  /** The unit that direct fire is aimed at. Without one, it is aimed at a point. */
  target?: PaperUnit;
  /** Off-board: how far the shell flies, and who saw the point as it was fired. */
  inches?: number;
  observer?: OffBoardSpotter;
  /** The earlier shots at the point, which a spotter sees now. */
  corrections?: number;
  zeroed?: boolean;
  shellsSeen?: number;
  override?: number;
}

export interface ArtilleryReading {
  weapon: AreaWeapon;
  /** Null when it hits without a roll. */
  number: Working | null;
  /** Null beyond the table of distances. */
  rounds?: number | null;
}

const AN_AIRCRAFT: PaperUnit = { type: 'AF', altitude: 'low' };

export function isOffBoard({ mode }: GunChoice): boolean {
  return mode === 'offBoard' || mode === 'counterBattery';
}

/** Null for a point. Rounds that are meant for aircraft always have a target. */
export function targetOf({ mode, shell, target }: ArtilleryEntry): PaperUnit | null {
  if (shell && SHELLS.rows[shell].atAircraft) return target ?? AN_AIRCRAFT;
  return (mode === 'direct' && target) || null;
}

function unadjusted(
  entry: ArtilleryEntry,
  gunner: PaperUnit,
  { rules, weather }: CalculatorProps,
): Ruling<ArtilleryReading> {
  const { gun, shell, weaponHits, spotterTag, mode, inches, shellsSeen = 1 } = entry;
  const load = { gun, shell, weaponHits };
  if (!isOffBoard(entry))
    return aimGun(
      gunner,
      targetOf(entry),
      { ...load, spotterTag, attack: { ...situationOf(entry, targetOf(entry) !== null), ...weather } },
      rules,
    );
  const fired = fireOffBoard(
    gunner,
    { ...load, ...(mode === 'offBoard' ? { spotter: entry.observer } : { shellsSeen }) },
    rules,
  );
  if (!fired.allowed) return fired;
  const number = arrivalNumber(fired, {
    earlierShots: entry.corrections ?? 0,
    watched: true,
    zeroed: entry.zeroed,
  });
  return { ...fired, number, rounds: inches === undefined ? undefined : roundsInFlight(fired.gun, inches) };
}

export function readShot(
  entry: ArtilleryEntry,
  gunner: PaperUnit,
  setting: CalculatorProps,
): Ruling<ArtilleryReading> {
  const reading = unadjusted(entry, gunner, setting);
  return reading.allowed
    ? { ...reading, number: reading.number && override(reading.number, entry.override) }
    : reading;
}

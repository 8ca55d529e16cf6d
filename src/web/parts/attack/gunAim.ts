import type { Attack } from '../../../rules/attack/attack.ts';
import type { GunChoice } from './GunKeys.tsx';

/** What has been entered of a shot on the table. */
export interface GunAim extends GunChoice {
  attack: Attack;
  /** The spotter has TAG or LTAG within reach of the point. */
  spotterTag?: boolean;
}

/** What is on the table, without what was entered for another way of firing. Only a unit has partial cover. */
export function situationOf({ attack, mode }: GunAim, atUnit: boolean): Attack {
  const partialCover = atUnit ? attack.partialCover : undefined;
  return { ...attack, partialCover, kind: mode === 'indirect' ? 'indirect' : 'weapon' };
}

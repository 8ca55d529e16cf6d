/** What may be seen of a weapon and a number that a concern keeps in its state. */

import type { Scattering } from '../../rules/area/scatter.ts';
import type { AreaWeapon, Ring } from '../../rules/area/weapon.ts';
import type { Part, Working } from '../../rules/working.ts';
import { eachOf, type Projection, shown } from '../engine/shown.ts';

export const shownWorking: Projection<Working> = shown<Working>({
  parts: eachOf(shown<Part>({ label: true, value: true })),
  total: true,
});

export const shownWeapon: Projection<AreaWeapon> = shown<AreaWeapon>({
  label: true,
  pattern: true,
  rings: eachOf(shown<Ring>({ acrossInches: true, damage: true })),
  areaDamage: true,
  scatter: shown<Scattering>({ inchesPerPoint: true, from: true, forwardOnly: true }),
  margins: eachOf(shown({ by: true, damage: true })),
  heat: true,
  specials: true,
  extraCritical: true,
  flechette: true,
  inferno: true,
  sparesSubmerged: true,
  smoke: true,
  leaves: true,
});

/** An area attack as a log holds it. See engine/stored.ts. */

import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { SCATTER_ORIGINS } from '../../rules/area/scatter.ts';
import { AREA_PATTERNS, type AreaWeapon } from '../../rules/area/weapon.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import { target } from '../combat/events.ts';
import { roll } from '../damage/stored.ts';
import { event, leaveAlone } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { specials } from '../units/stored.ts';

const { id, flag, inches, label } = stored;
const points = whole(0, 999);
const damage = z.union([points, z.literal(MINIMAL)]);
const term = whole(-9999, 9999);

export const working = z.object({ parts: z.array(z.object({ label, value: term })).max(99), total: term });

export const weapon = z.object({
  label,
  pattern: z.enum(AREA_PATTERNS),
  rings: z
    .array(z.object({ acrossInches: inches.optional(), damage }))
    .min(1)
    .max(9),
  areaDamage: flag,
  scatter: z.object({ inchesPerPoint: inches, from: z.enum(SCATTER_ORIGINS), forwardOnly: flag }).optional(),
  margins: z
    .array(z.object({ by: term, damage }))
    .max(9)
    .optional(),
  heat: points.optional(),
  specials: specials.optional(),
  extraCritical: flag,
  flechette: flag,
  inferno: flag,
  sparesSubmerged: flag,
  smoke: z.enum(SMOKE_DENSITIES).optional(),
  leaves: label.optional(),
} satisfies ShapeOf<AreaWeapon>);

const caught = z.object({
  target,
  ring: stored.count.optional(),
  aimedAt: flag,
  damage: points.optional(),
  number: working.optional(),
});

export const areaEvents = {
  /** What an area attack was given, so that it can be worked out again. The events after it in its action are its outcome. */
  areaEntered: event(
    {
      by: z.object({ playerId: id, unitId: id.nullable(), label }),
      deed: label,
      details: z.array(stored.sentence).optional(),
      weapon,
      number: working.nullable(),
      targets: z.array(caught),
      indirect: flag,
      rolls: z.array(roll),
      takenBack: z.array(roll).optional(),
    },
    { apply: leaveAlone, footprint: () => ({}) },
  ),
};

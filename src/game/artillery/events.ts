/** Artillery as a log holds it. See engine/stored.ts. */

import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { SPECIAL_CODES } from '../../rules/abilities/table.ts';
import { SHELL_NAMES } from '../../rules/artillery/shells.ts';
import { weapon, working } from '../area/stored.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { sideOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { type Aim, type Gunnery, isSamePoint, type Plot } from './state.ts';

const { id, newId, count, flag, label } = stored;
const batteryId = label.regex(/^[a-z][\d-]+[:|]/);
const barrels = whole(1, 999);

const plot = z.object({
  id: newId,
  batteryId,
  by: z.object({ playerId: id, unitId: id.nullable(), label }),
  firedRound: count,
  landsRound: count,
  point: label,
  weapon,
  number: working,
  shell: z.enum(SHELL_NAMES).optional(),
  prePlotted: flag,
  enemy: z.object({ playerId: id, unitId: id.nullable(), name: stored.name.optional() }).optional(),
  spotterId: id.optional(),
} satisfies ShapeOf<Plot>);

/** The point that a battery has held longest gives way to a new one. */
function turnTo({ aims }: Gunnery, battery: string, point: string | null, held: number): Aim {
  const earlier = aims[battery] ?? [];
  const aim = earlier.find((each) => isSamePoint(each.point, point)) ?? { point, earlierShots: 0 };
  aims[battery] = [...earlier.filter((each) => each !== aim), aim].slice(-held);
  return aim;
}

/** The gun learns from a blast that lands, and so do its other shells for that point. */
function correct({ shells, aims }: Gunnery, landed: Plot, hit: boolean): void {
  const others = shells.filter((shell) => shell.batteryId === landed.batteryId);
  for (const each of [...others, ...(aims[landed.batteryId] ?? [])]) {
    if (!isSamePoint(each.point, landed.point)) continue;
    each.earlierShots++;
    if (hit) each.zeroed = true;
  }
}

// No footprint names a gun's aims. They follow from whatever stands, and what can be undone must not tell of them.
export const artilleryEvents = {
  /** One of a gun's attacks in this round. A shot on the table turns the gun away from a point that it has plotted. */
  gunFired: event(
    {
      batteryId,
      battery: z.object({
        playerId: id,
        unitId: id.nullable(),
        name: stored.name.optional(),
        skill: whole(0, 7).optional(),
        gun: z.enum(SPECIAL_CODES),
      }),
      onTable: z.object({ sideId: id, barrels }).optional(),
    },
    {
      apply(battle, { batteryId, battery, onTable }) {
        const { fired = 0, landed = 0 } = battle.batteries[batteryId] ?? {};
        battle.batteries[batteryId] = { ...battery, fired: fired + 1, landed };
        const gunnery = onTable && sideOf(battle, onTable.sideId).gunnery;
        if (gunnery) turnTo(gunnery, batteryId, null, onTable.barrels);
      },
      footprint: ({ onTable }) => ({ reads: [SUBJECT.phase, ...(onTable ? [onTable.sideId] : [])] }),
    },
  ),

  shellPlotted: event(
    { sideId: id, plot, barrels },
    {
      apply(battle, { sideId, plot, barrels }) {
        const side = sideOf(battle, sideId);
        side.gunnery ??= { shells: [], aims: {} };
        const { earlierShots, zeroed } = turnTo(
          side.gunnery,
          plot.batteryId,
          plot.enemy ? null : plot.point,
          barrels,
        );
        side.gunnery.shells.push({
          ...plot,
          earlierShots,
          ...((zeroed || plot.prePlotted) && { zeroed: true }),
        });
      },
      footprint: ({ sideId, plot }) => ({ changes: [plot.id], reads: [SUBJECT.phase, sideId] }),
    },
  ),

  /** A blast that lands is `onTarget` or has `scattered`. Any other shell that is rolled has `arrived`. */
  shellEnded: event(
    { sideId: id, shellId: newId, how: z.enum(['onTarget', 'scattered', 'arrived', 'lost']) },
    {
      apply(battle, { sideId, shellId, how }) {
        const { gunnery } = sideOf(battle, sideId);
        const shell = gunnery?.shells.find((each) => each.id === shellId);
        if (!gunnery || !shell) return;
        gunnery.shells = gunnery.shells.filter((each) => each.id !== shellId);
        const battery = battle.batteries[shell.batteryId];
        if (battery && how !== 'lost') battery.landed++;
        if (how === 'onTarget' || how === 'scattered') correct(gunnery, shell, how === 'onTarget');
      },
      footprint: ({ sideId, shellId }) => ({ changes: [shellId], reads: [SUBJECT.phase, sideId] }),
    },
  ),
};

import { z } from 'zod';
import type { Battle } from '../battle.ts';
import { undrafted } from '../engine/drafts.ts';
import { event, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { unitIn } from '../units/events.ts';
import type { Unit } from '../units/unit.ts';

const { id, newId } = stored;

export function networksSubject(sideId: string): string {
  return `${sideId}.networks`;
}

export function stealthSubject(unitId: string): string {
  return `${unitId}.stealth`;
}

function setFlag(unit: Unit, flag: 'stealthOff' | 'stealthSwitches', on: boolean): void {
  if (on) unit[flag] = true;
  else delete unit[flag];
}

export function switchStealthAsAsked(battle: Battle): void {
  const units = undrafted(battle.units);
  for (const { id, stealthOff, stealthSwitches } of Object.values(units)) {
    if (!stealthSwitches) continue;
    const unit = unitIn(battle, id);
    setFlag(unit, 'stealthOff', !stealthOff);
    setFlag(unit, 'stealthSwitches', false);
  }
}

export const networkEvents = {
  networksEdited: event(
    {
      sideId: newId,
      /** Null goes back to what the cards suggest. */
      edited: z
        .strictObject({
          networks: z.array(z.array(z.strictObject({ id, masterId: id.optional() })).max(12)),
          unlinkedIds: z.array(id),
        })
        .nullable(),
    },
    {
      apply(battle, { sideId, edited }) {
        if (edited) battle.editedNetworks[sideId] = edited;
        else delete battle.editedNetworks[sideId];
      },
      // A network bears the loss of any member, so it depends on none of them.
      footprint: ({ sideId }) => ({ changes: [networksSubject(sideId)] }),
    },
  ),

  masterLost: event(
    { unitId: newId, round: stored.count },
    {
      apply(battle, { unitId, round }) {
        battle.lostMasters[unitId] = round;
      },
      footprint: () => ({ reads: [SUBJECT.phase] }),
    },
  ),

  stealthSwitched: event(
    { unitId: id, off: z.boolean(), fromNextRound: z.boolean() },
    {
      apply(battle, { unitId, off, fromNextRound }) {
        const unit = unitIn(battle, unitId);
        if (!fromNextRound) setFlag(unit, 'stealthOff', off);
        setFlag(unit, 'stealthSwitches', off !== Boolean(unit.stealthOff));
      },
      footprint: ({ unitId }) => ({ changes: [stealthSubject(unitId)], reads: [unitId, SUBJECT.phase] }),
    },
  ),
};

import { z } from 'zod';
import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { checkNetwork, NETWORKS } from '../../rules/force/networks.ts';
import { hasStealthSwitch } from '../../rules/unit/jamming.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { areDistinct, findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import * as valid from '../engine/validation.ts';
import { ownUnit, unitOnTable, unlessReserve } from '../units/find.ts';
import { unitLabel } from '../units/unit.ts';
import { fittedMembers, isStealthSwitchedOn, stealthSwitchWaits } from './networks.ts';

const link = z.strictObject({ id: valid.id, masterId: valid.id.optional() });

/** The log line spells out no more networks than this. */
const NETWORKS_LISTED = 6;

export const networkCommands = {
  /** All of a side's networks at once, since a unit that joins one leaves another. Null goes back to what the cards suggest. */
  setNetworks: command(
    'side',
    {
      sideId: valid.id,
      networks: z
        .array(z.array(link).max(NETWORKS.rows.c3.most))
        .max(LIMITS.units / 2)
        .nullable(),
    },
    (play, { sideId, networks }) => {
      const side = findSide(play.battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      const denied = play.refuseFor({ sideId });
      if (denied) return denied;
      if (networks === null) {
        if (!play.battle.editedNetworks[sideId])
          return conflict('noChange', 'Those networks are as the cards suggest already.');
        play.emit({ type: 'networksEdited', sideId, edited: null });
        return `The networks of ${side.name} are as the cards suggest again`;
      }
      const linkedIds = networks.flat().map(({ id }) => id);
      if (!areDistinct(linkedIds)) return conflict('twice', 'A unit is in one network at most.');
      const members = fittedMembers(play.battle, side);
      const described: string[] = [];
      for (const links of networks) {
        const tags: string[] = [];
        for (const { id } of links) {
          const place = unitOnTable(play, id);
          if (place instanceof Refusal) return place;
          if (place.side.id !== sideId)
            return conflict('otherSide', `${unitLabel(place.unit)} belongs to another side.`);
          tags.push(place.unit.tag);
        }
        const ruling = checkNetwork(links, members);
        if (!ruling.allowed) return ruledOut(ruling);
        described.push(`${NETWORKS.rows[ruling.kind].label} with ${list(tags)}`);
      }
      const unlinkedIds = members.map(({ id }) => id).filter((id) => !linkedIds.includes(id));
      play.emit({ type: 'networksEdited', sideId, edited: { networks, unlinkedIds } });
      const more = described.splice(NETWORKS_LISTED).length;
      if (more > 0) described.push(`${more} more`);
      return `The networks of ${side.name} are now: ${described.join('; ') || 'none'}`;
    },
  ),

  switchStealth: command('side', { unitId: valid.id, on: z.boolean() }, (play, { unitId, on }) => {
    const place = ownUnit(play, unitId);
    if (place instanceof Refusal) return place;
    const { unit } = place;
    const label = unitLabel(unit);
    const state = on ? 'on' : 'off';
    if (!hasStealthSwitch(unit.card))
      return conflict('noStealth', `${label} has no STL that can be switched.`);
    if (on === isStealthSwitchedOn(unit))
      return conflict('noChange', `The STL of ${label} is switched ${state} already.`);
    const fromNextRound = stealthSwitchWaits(play.battle.phase, place.lance);
    play.emit({ type: 'stealthSwitched', unitId, off: !on, fromNextRound });
    return unlessReserve(
      place,
      `${label} switched its STL ${state}${fromNextRound ? ' for the next round' : ''}`,
    );
  }),
};

/** C3, C3I and Nova networks, and the STL switch that frees a unit to use one. */

import type { Link } from '../../rules/force/networks.ts';
import { gearOf, isWorking } from '../../rules/force/networks.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import type { Play } from '../engine/play.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import { networkCommands } from './commands.ts';
import { networkEvents, switchStealthAsAsked } from './events.ts';
import { type EditedNetworks, fittedMembers, type NetworksState, networksOf } from './networks.ts';

const initial: NetworksState = { editedNetworks: {}, lostMasters: {} };

const shownNetworks = byId(
  shown<EditedNetworks>({
    networks: eachOf(eachOf(shown<Link>({ id: true, masterId: true }))),
    unlinkedIds: true,
  }),
);

/** An emergency master counts its two rounds from the first that begins without its master (p. 82). */
function noteLostMasters(play: Play): void {
  const { battle } = play;
  for (const side of battle.sides) {
    const members = fittedMembers(battle, side);
    const standbys = members.filter(
      (member) => gearOf(member)?.role === 'standby' && isWorking(member, battle.settings.rules),
    );
    if (standbys.length === 0) continue;
    const links = networksOf(battle, side).flat();
    const masterIds = standbys.flatMap(({ id }) => links.find((link) => link.id === id)?.masterId ?? []);
    for (const unitId of new Set(masterIds)) {
      const master = members.find(({ id }) => id === unitId);
      if (unitId in battle.lostMasters || (master && isWorking(master, battle.settings.rules))) continue;
      play.emit({ type: 'masterLost', unitId, round: battle.round });
    }
  }
}

export const networks = {
  initial,
  commands: networkCommands,
  events: networkEvents,
  after: { roundBegan: switchStealthAsAsked },
  view: ({ battle }: Viewing): NetworksState => ({
    editedNetworks: shownNetworks(battle.editedNetworks),
    lostMasters: battle.lostMasters,
  }),
  onRoundBegin: noteLostMasters,
} satisfies Concern;

/** C3, C3I and Nova networks, and the STL switch that frees a unit to use one. */

import type { Link } from '../../rules/force/networks.ts';
import { gearOf, isWorking } from '../../rules/force/networks.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { findSide } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import type { Side } from '../roster/state.ts';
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

/** Whether the units that were linked, as far as they are still there, have the same friends and masters. */
function isIntact(
  earlier: readonly Link[][],
  now: readonly Link[][],
  presentIds: readonly string[],
): boolean {
  const earlierIds = earlier.flat().flatMap(({ id }) => (presentIds.includes(id) ? id : []));
  const outline = (networks: readonly Link[][]): string =>
    networks
      .map((links) => links.filter(({ id }) => earlierIds.includes(id)))
      .filter((links) => links.length > 1 || links[0]?.masterId)
      .map((links) => links.map(({ id, masterId }) => `${id}>${masterId}`).sort())
      .sort()
      .join(' ');
  return outline(earlier) === outline(now);
}

function haveSameLances(a: Side, b: Side): boolean {
  return (
    a.players.length === b.players.length &&
    a.players.every(({ force }, at) => force === b.players[at]?.force)
  );
}

/**
 * Networks are fixed before play (p. 80), but a proposal follows the lances. So it is written down as soon as a change
 * to them would link its members differently. A newcomer may still fill a free place.
 */
function keepNetworks(play: Play): void {
  const before = play.game.battle;
  if (before.phase === 'setup') return;
  for (const side of play.battle.sides) {
    const earlier = findSide(before, side.id);
    if (!earlier || haveSameLances(earlier, side)) continue;
    const networks = networksOf(before, earlier);
    const presentIds = fittedMembers(play.battle, side).map(({ id }) => id);
    if (isIntact(networks, networksOf(play.battle, side), presentIds)) continue;
    const unlinkedIds = before.editedNetworks[side.id]?.unlinkedIds ?? [];
    play.emit({ type: 'networksEdited', sideId: side.id, edited: { networks, unlinkedIds } });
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
  onSettle: keepNetworks,
  onRoundBegin: noteLostMasters,
} satisfies Concern;

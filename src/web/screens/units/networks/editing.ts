/** A side's networks while they are being edited. */

import type { Member } from '../../../../rules/force/member.ts';
import { checkNetwork, gearOf, type Link } from '../../../../rules/force/networks.ts';
import { arrangeNetwork } from '../../../../rules/force/proposals.ts';

/** Linked as well as they can be. Units that cannot be one network are listed without masters. */
function arranged(ids: readonly string[], members: readonly Member[]): Link[] {
  const network = arrangeNetwork(members.filter(({ id }) => ids.includes(id)));
  return network.allowed ? network.links : ids.map((id) => ({ id }));
}

/** Takes a unit out of its network, and puts it into the one at `index`. One past the last begins a new one. */
export function withMember(
  networks: readonly Link[][],
  members: readonly Member[],
  unitId: string,
  index: number | undefined,
): Link[][] {
  return [...networks, []]
    .map((links, at) => {
      const others = links.map(({ id }) => id).filter((id) => id !== unitId);
      if (at === index) return arranged([...others, unitId], members);
      if (others.length === links.length) return links;
      // Losing a slave leaves the rest as the players had them.
      const rest = links.filter(({ id }) => id !== unitId);
      return checkNetwork(rest, members).allowed ? rest : arranged(others, members);
    })
    .filter((links) => links.length > 0);
}

export function withMaster(networks: readonly Link[][], unitId: string, masterId: string): Link[][] {
  return networks.map((links) => links.map((link) => (link.id === unitId ? { ...link, masterId } : link)));
}

/** The other masters of its network that a linked unit could be under. */
export function mastersFor(links: readonly Link[], members: readonly Member[], unitId: string): string[] {
  const isMaster = (id: string): boolean =>
    members.some((member) => member.id === id && gearOf(member)?.computers);
  return links.map(({ id }) => id).filter((id) => id !== unitId && isMaster(id));
}

/** The side's networks without the units that have left the table, which cannot be named again. */
export function stillPresent(networks: readonly Link[][], members: readonly Member[]): Link[][] {
  const goneIds = networks.flat().flatMap(({ id }) => (members.some((member) => member.id === id) ? [] : id));
  return goneIds.reduce((rest, id) => withMember(rest, members, id, undefined), [...networks]);
}

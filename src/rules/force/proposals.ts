/** Networks made from cards, so that players need only correct them. */

import type { Ruling } from '../working.ts';
import type { Member } from './member.ts';
import {
  checkNetwork,
  gearOf,
  LINKS_PER_COMPUTER,
  type Link,
  NETWORKS,
  type NetworkKind,
} from './networks.ts';

function computersOf(member: Member): number {
  return gearOf(member)?.computers ?? 0;
}

interface Hub {
  master: Member;
  room: number;
  linked: Member[];
}

function hubOf(master: Member, computers = computersOf(master)): Hub {
  return { master, room: computers * LINKS_PER_COMPUTER, linked: [] };
}

/** Links units to the master of their own lance first, and then to any with room. Returns those left over. */
function fill(hubs: readonly Hub[], units: readonly Member[]): Member[] {
  const place = (unit: Member, fits: (hub: Hub) => boolean): boolean =>
    hubs.find((hub) => hub.linked.length < hub.room && fits(hub))?.linked.push(unit) !== undefined;
  return units
    .filter((unit) => !place(unit, ({ master }) => master.lanceId === unit.lanceId))
    .filter((unit) => !place(unit, () => true));
}

function linksBelow({ master, linked }: Hub): Link[] {
  return linked.map(({ id }) => ({ id, masterId: master.id }));
}

/** The tree in which `leaders` stand between the top master and the rest. Whoever finds no room overloads the top. */
function tree(top: Member, leaders: readonly Member[], members: readonly Member[]): Link[] {
  const spare = computersOf(top) - Math.ceil(leaders.length / LINKS_PER_COMPUTER);
  const hubs = [...leaders.map((leader) => hubOf(leader)), hubOf(top, spare)];
  const rest = members.filter((member) => member !== top && !leaders.includes(member));
  // Slaves go first, since a master that is left over can still stand among the leaders.
  const leftOver = fill(
    hubs,
    rest.toSorted((a, b) => computersOf(a) - computersOf(b)),
  );
  return [
    { id: top.id },
    ...linksBelow({ ...hubOf(top), linked: [...leaders, ...leftOver] }),
    ...hubs.flatMap(linksBelow),
  ];
}

/** Links exactly these units into one network, or says why they cannot be one. */
export function arrangeNetwork(members: readonly Member[]): Ruling<{ kind: NetworkKind; links: Link[] }> {
  const masters = members
    .filter((member) => computersOf(member) > 0)
    .toSorted((a, b) => computersOf(b) - computersOf(a));
  const trees =
    members.length > NETWORKS.rows.c3.most
      ? []
      : masters.flatMap((top) => {
          const others = masters.filter((master) => master !== top);
          return masters.map((_, count) => tree(top, others.slice(0, count), members));
        });
  const links =
    trees.find((each) => checkNetwork(each, members).allowed) ??
    trees[0] ??
    members.map(({ id }) => ({ id }));
  const ruling = checkNetwork(links, members);
  return ruling.allowed ? { ...ruling, links } : ruling;
}

function masterGroups(members: readonly Member[]): (readonly Member[])[] {
  if (arrangeNetwork(members).allowed) return [members];
  const hubs = members
    .filter((member) => computersOf(member) > 0)
    .map((master) => ({ ...hubOf(master), room: Math.min(hubOf(master).room, NETWORKS.rows.c3.most - 1) }));
  fill(
    hubs,
    members.filter((member) => computersOf(member) === 0),
  );
  // Lances join up wherever that is legal, which also finds a place for a master without slaves.
  const groups: Member[][] = [];
  for (const { master, linked } of hubs.toSorted((a, b) => computersOf(b.master) - computersOf(a.master))) {
    const joined = groups.find((group) => arrangeNetwork([...group, master, ...linked]).allowed);
    if (joined) joined.push(master, ...linked);
    else groups.push([master, ...linked]);
  }
  return groups;
}

/** As few networks as will hold them, of even size, so that nobody is left alone. */
function peerGroups(members: readonly Member[], most: number): Member[][] {
  const count = Math.ceil(members.length / most);
  const lances = [...new Set(members.map(({ lanceId }) => lanceId))];
  const ordered = lances.flatMap((lance) => members.filter(({ lanceId }) => lanceId === lance));
  const startOf = (index: number): number => Math.ceil((index * ordered.length) / count);
  return Array.from({ length: count }, (_, index) => ordered.slice(startOf(index), startOf(index + 1)));
}

/** Legal networks for one side's units. No unit is in two, and one that fits nowhere is left out. */
export function proposeNetworks(members: readonly Member[]): Link[][] {
  return (Object.keys(NETWORKS.rows) as NetworkKind[]).flatMap((kind) => {
    const fitted = members.filter((member) => gearOf(member)?.kind === kind);
    const groups = kind === 'c3' ? masterGroups(fitted) : peerGroups(fitted, NETWORKS.rows[kind].most);
    return groups.map(arrangeNetwork).flatMap((network) => (network.allowed ? [network.links] : []));
  });
}

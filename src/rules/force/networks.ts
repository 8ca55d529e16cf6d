/** Which C3 networks are legal, and who is linked to whom in play (pp. 80–82). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { NetworkGear } from '../abilities/ability.ts';
import { PAGES } from '../pages.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, isShutDown } from '../unit/facts.ts';
import { fieldsOf, type JammingField, jammingOn } from '../unit/jamming.ts';
import { type Impossible, impossible, type Ruling, table } from '../working.ts';
import { type Member, specialsOf } from './member.ts';

export type NetworkKind = NetworkGear['kind'];

export const NETWORKS = table<Record<NetworkKind, { label: string; most: number }>>(
  'Networks',
  PAGES.networks,
  {
    c3: { label: 'C3', most: 12 },
    improved: { label: 'C3I', most: 6 },
    nova: { label: 'Nova', most: 3 },
  },
);

export const NETWORK_NOTES = table('Using a network', PAGES.networks, {
  benefit:
    'An attacker may take the range modifier of the nearest linked friend that sees the target. That friend need not attack, and may have sprinted.',
  limits:
    'The attacker still needs its own line of sight, and its own range sets its damage and the modifier for STL. Indirect fire gains nothing.',
  tree: 'Each master computer links three slaves or three masters. C3M2 has two computers. Masters stand two deep at most.',
  lost: 'A member drops out while it is destroyed, shut down, carried or jammed. When a master does, those below it lose their link, but a lower master keeps its own slaves.',
  jammed:
    'A field jams a member that stands in it, or whose line to its master crosses it. Without masters, all its lines to the others must cross one.',
  stealth:
    'With its STL on, a unit other than infantry counts as inside enemy ECM, and its own field covers nobody.',
});

export const LINKS_PER_COMPUTER = 3;
const STANDBY_ROUNDS = 2;

/** One member of a network. Only in a C3 network do members have masters, and its top master has none. */
export interface Link {
  id: string;
  masterId?: string;
}

/** A unit's network gear, with how many master computers it has. A master's gear outweighs any other. */
export function gearOf(member: Pick<Member, 'unit'>): (NetworkGear & { computers: number }) | undefined {
  const fitted = abilitiesOf(specialsOf(member)).list.filter(({ hooks }) => hooks.network);
  const masters = fitted.filter(({ hooks }) => hooks.network?.role === 'master');
  const standby = fitted.find(({ hooks }) => hooks.network?.role === 'standby');
  const gear = (masters[0] ?? standby ?? fitted[0])?.hooks.network;
  return gear && { ...gear, computers: masters.reduce((total, { rating }) => total + (rating || 1), 0) };
}

/** One computer links slaves or masters, never both. An idle master may take a place among either. */
function computersNeeded(leaders: number, idleMasters: number, slaves: number): number {
  const groups = (links: number): number => Math.ceil(links / LINKS_PER_COMPUTER);
  return Math.min(
    ...Array.from(
      { length: idleMasters + 1 },
      (_, moved) => groups(leaders + moved) + groups(slaves + idleMasters - moved),
    ),
  );
}

function treeFlaw(links: readonly Link[], computersOf: (id: string) => number): Impossible | null {
  const [top, ...otherTops] = links.filter(({ masterId }) => masterId === undefined);
  if (!top || otherTops.length > 0 || computersOf(top.id) === 0) {
    return impossible(
      'noMaster',
      'A C3 network has one master at its top, and every other member links to a master.',
    );
  }
  const below = (id: string): Link[] => links.filter(({ masterId }) => masterId === id);
  if (1 + below(top.id).flatMap((link) => [link, ...below(link.id)]).length < links.length) {
    return impossible('tooDeep', 'Every member links to the top master, or to a master that does.');
  }
  for (const { id } of links) {
    const linked = below(id);
    if (linked.length > 0 && computersOf(id) === 0)
      return impossible('notAMaster', 'Only a master can have units linked to it.');
    const leaders = linked.filter((link) => below(link.id).length > 0).length;
    const slaves = linked.filter((link) => computersOf(link.id) === 0).length;
    if (computersNeeded(leaders, Math.max(0, linked.length - leaders - slaves), slaves) > computersOf(id)) {
      return impossible(
        'tooManyLinks',
        'Each master computer links three slaves or three masters at most, and never some of each.',
      );
    }
  }
  return null;
}

/** Whether these links make one legal network. `members` holds at least the units that they name. */
export function checkNetwork(
  links: readonly Link[],
  members: readonly Member[],
): Ruling<{ kind: NetworkKind }> {
  const gear = new Map(members.map((member) => [member.id, gearOf(member)]));
  if (new Set(links.map(({ id }) => id)).size < links.length)
    return impossible('twice', 'A unit is in a network only once.');
  if (links.length < 2) return impossible('tooSmall', 'A network needs two units at least.');
  const kinds = new Set(links.map(({ id }) => gear.get(id)?.kind));
  const [kind] = kinds;
  if (!kind || kinds.has(undefined)) return impossible('noGear', 'Every member needs C3, C3I or NOVA.');
  if (kinds.size > 1) return impossible('mixedGear', 'C3, C3I and Nova cannot share a network.');
  const { label, most } = NETWORKS.rows[kind];
  if (links.length > most) return impossible('tooLarge', `A ${label} network has ${most} units at most.`);
  if (kind === 'c3') return treeFlaw(links, (id) => gear.get(id)?.computers ?? 0) ?? { allowed: true, kind };
  return links.some(({ masterId }) => masterId !== undefined)
    ? impossible('notAMaster', `A ${label} network has no master.`)
    : { allowed: true, kind };
}

/** It is on the table, and is neither destroyed nor shut down. */
export function isWorking({ unit, absent }: Member, rules: RuleSwitches): boolean {
  const facts = factsOf(unit, rules);
  return !absent && !facts.destroyed && !isShutDown(facts);
}

/** A link is as easy to jam as its weaker end, wherever the field lies. */
function holds(ends: readonly (Member | undefined)[], rules: RuleSwitches): boolean {
  const working = ends.filter((end): end is Member => end !== undefined && isWorking(end, rules));
  if (working.length < ends.length) return false;
  const weaknesses = working.flatMap((end) => gearOf(end)?.jammedBy ?? []);
  return !working.some(({ unit, jammedBy }) =>
    jammingOn(factsOf(unit, rules), jammedBy).some((jammer) => weaknesses.includes(jammer)),
  );
}

/** The links once standby masters have stepped in for lost ones, or burnt out. */
function withStandbys(
  links: readonly Link[],
  byId: ReadonlyMap<string, Member>,
  rules: RuleSwitches,
): readonly Link[] {
  return links.reduce((current, lost) => {
    const roundsLost = byId.get(lost.id)?.roundsLost ?? 0;
    const standby = current.find(({ id, masterId }) => {
      const member = byId.get(id);
      return (
        roundsLost > 0 &&
        masterId === lost.id &&
        member &&
        gearOf(member)?.role === 'standby' &&
        isWorking(member, rules)
      );
    });
    if (!standby) return current;
    const others = current.filter((link) => link !== standby);
    if (roundsLost > STANDBY_ROUNDS) return others;
    const led = others.map((link) => (link.masterId === lost.id ? { ...link, masterId: standby.id } : link));
    return [...led, { id: standby.id, masterId: lost.masterId }];
  }, links);
}

/** The ids of the friends whose range this member may use now. Empty when it is cut off. */
export function linkedFriends(
  id: string,
  links: readonly Link[],
  members: readonly Member[],
  rules: RuleSwitches,
): string[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  const hasMasters = links.some(({ masterId }) => masterId !== undefined);
  const pairs = hasMasters
    ? withStandbys(links, byId, rules).flatMap((link) =>
        link.masterId === undefined ? [] : [[link.id, link.masterId]],
      )
    : links.filter(() => links.some((link) => link.id === id)).map((link) => [id, link.id]);
  const sound = pairs.filter((pair) =>
    holds(
      pair.map((end) => byId.get(end)),
      rules,
    ),
  );
  const reached = new Set([id]);
  for (const each of reached)
    for (const end of sound.filter((pair) => pair.includes(each)).flat()) reached.add(end);
  return links.map((link) => link.id).filter((each) => each !== id && reached.has(each));
}

/** The fields among these enemies that could cut a link between these units. When there are none, nobody need be asked. */
export function threatsTo(
  network: readonly Pick<Member, 'unit'>[],
  enemies: readonly Combatant[],
  rules: RuleSwitches,
): JammingField[] {
  const weaknesses = network.flatMap((member) => gearOf(member)?.jammedBy ?? []);
  const fields = enemies
    .flatMap((enemy) => fieldsOf(factsOf(enemy, rules)))
    .filter(({ jammer }) => weaknesses.includes(jammer));
  return [...new Map(fields.map((field) => [field.code, field])).values()];
}

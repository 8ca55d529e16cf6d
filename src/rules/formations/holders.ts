/** Which units of a formation hold its bonus, from what its player chose and from who is left. */

import type { Card } from '../card/card.ts';
import { parseMove } from '../card/move.ts';
import { suitsCard } from '../pilots/limits.ts';
import { type HeldAbilityName, pilotAbility } from '../pilots/table.ts';
import { type Bonus, type Grant, holdersAmong } from './table.ts';

export interface FormationMember {
  id: string;
  card: Card;
  destroyed: boolean;
}

export interface Holder {
  unitId: string;
  /** Only where each holder picks for itself. */
  picks?: HeldAbilityName[];
}

/** What a player has said about one grant. Without it, the first units that can use the grant hold it. */
export interface GrantChoice {
  /** Where the formation picks one ability for all. */
  pick?: HeldAbilityName;
  holders: Holder[];
}

export interface GrantInForce {
  grant: Grant;
  /** Those that may hold it. */
  candidateIds: string[];
  /** How many may. */
  most: number;
  /** Left out where each holder picks for itself. */
  pick?: HeldAbilityName;
  holders: Required<Holder>[];
}

const FASTEST_FOR_SPEED_DEMON = 9;

function mayHold({ only }: Grant, { move, type, role }: Card): boolean {
  if (only === 'thrustUpTo9') return (parseMove(move, type)?.[0]?.amount ?? 0) <= FASTEST_FOR_SPEED_DEMON;
  return only !== 'transportRole' || role?.toLowerCase() === 'transport';
}

/** A grant for the game stays with a wreck. One for the round passes from a wreck to a unit that is left. */
function holdersOf(
  grant: Grant,
  choice: GrantChoice | undefined,
  able: FormationMember[],
  most: number,
): Holder[] {
  const named = choice?.holders.filter(({ unitId }) => able.some(({ id }) => id === unitId)) ?? [];
  const isUseless = ({ card }: FormationMember): number =>
    Number(!grant.abilities.some((name) => suitsCard(name, card)));
  const spare = able
    .filter(({ id }) => !named.some(({ unitId }) => unitId === id))
    .toSorted((a, b) => isUseless(a) - isUseless(b))
    .map(({ id }) => ({ unitId: id }));
  const wanted = choice && !grant.eachRound ? named.length : (choice?.holders.length ?? most);
  return [...named, ...spare].slice(0, Math.min(most, wanted));
}

/** What a holder gets until it picks. Blood Stalker and its like would hinder a unit that had not asked for them. */
function usualPicks({ abilities, eachPicks }: Grant): HeldAbilityName[] {
  const hinders = (name: HeldAbilityName): number => Number(pilotAbility(name).hooks?.toHit !== undefined);
  return abilities.toSorted((a, b) => hinders(a) - hinders(b)).slice(0, eachPicks);
}

/** A Support formation's grant, from each ability that the other formation has, as often as it has it. */
function copiedGrant({ copies }: Bonus, copied: readonly HeldAbilityName[]): Grant[] {
  return copies && copied.length > 0
    ? [{ abilities: [...new Set(copied)], holders: copies, eachPicks: 1 }]
    : [];
}

/** Each holder keeps its pick while a copy of it is left, and otherwise takes the next copy. */
function rationed(holders: readonly Holder[], copied: readonly HeldAbilityName[]): Required<Holder>[] {
  const left = [...copied];
  return holders.map(({ unitId, picks: [wanted] = [] }) => {
    const at = wanted ? Math.max(0, left.indexOf(wanted)) : 0;
    return { unitId, picks: left.splice(at, 1) };
  });
}

/** `choices` are in the order of the bonus's grants. Whether enough units are left for any bonus is for the caller. */
export function grantsInForce(
  bonus: Bonus,
  members: readonly FormationMember[],
  choices: readonly (GrantChoice | null)[] = [],
  copied: readonly HeldAbilityName[] = [],
): GrantInForce[] {
  const settled: GrantInForce[] = [];
  for (const [at, grant] of [...bonus.grants, ...copiedGrant(bonus, copied)].entries()) {
    const choice = choices[at] ?? undefined;
    const rival = grant.apart ? settled.at(-1) : undefined;
    const counted = grant.eachRound ? members.filter(({ destroyed }) => !destroyed) : members;
    const able = counted.filter(
      ({ id, card }) => mayHold(grant, card) && !rival?.holders.some(({ unitId }) => unitId === id),
    );
    const most = Math.min(
      holdersAmong(grant.holders, counted.length),
      able.length,
      bonus.copies ? copied.length : Infinity,
    );
    const open = grant.abilities.filter((name) => name !== rival?.pick);
    const pick = grant.eachPicks ? undefined : (open.find((name) => name === choice?.pick) ?? open[0]);
    const isForAll = grant.holders === 'all';
    const chosen = holdersOf(grant, choice, able, most);
    const holders = isForAll
      ? able
          .slice(0, most)
          .map(({ id }): Holder => chosen.find(({ unitId }) => unitId === id) ?? { unitId: id })
      : chosen;
    settled.push({
      grant,
      candidateIds: able.map(({ id }) => id),
      most,
      ...(pick && { pick }),
      holders: bonus.copies
        ? rationed(holders, copied)
        : holders.map(({ unitId, picks }) => ({
            unitId,
            picks: pick ? [pick] : (picks ?? usualPicks(grant)),
          })),
    });
  }
  return settled;
}

import type { Battle } from '../battle.ts';
import { lancesOf } from '../engine/lookup.ts';

/** The sides with lances, in ranks as far as they are settled. One that came after the first roll goes last. */
function activeRanks(battle: Battle): string[][] {
  const active = battle.sides.filter((side) => lancesOf(side) > 0).map(({ id }) => id);
  const { attempt, ranks } = battle.initiative;
  if (attempt === 1) return [active];
  const latecomers = active.filter((sideId) => !ranks.flat().includes(sideId));
  return [
    ...ranks.map((rank) => rank.filter((sideId) => active.includes(sideId))),
    ...latecomers.map((id) => [id]),
  ];
}

/** The sides that roll in this attempt: all at first, and then only the tied ones. */
export function contenders(battle: Battle): string[] {
  return activeRanks(battle)
    .filter((rank) => battle.initiative.attempt === 1 || rank.length > 1)
    .flat();
}

export function stillToRoll(battle: Battle): string[] {
  return contenders(battle).filter((sideId) => !battle.initiative.rolls[sideId]);
}

/** The ranks once this attempt's rolls have split them, lowest total first. */
export function rankByRolls(battle: Battle): string[][] {
  const total = (sideId: string): number => {
    const roll = battle.initiative.rolls[sideId];
    return roll ? roll.dice + roll.bonus : 0;
  };
  return activeRanks(battle).flatMap((rank) => {
    const totals = [...new Set(rank.map(total))].sort((a, b) => a - b);
    return totals.map((value) => rank.filter((sideId) => total(sideId) === value));
  });
}

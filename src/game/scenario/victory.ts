import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import { lancesOf } from '../engine/lookup.ts';
import type { Side } from '../roster/state.ts';
import { hasReserves } from '../units/unit.ts';
import { isOpenTo, isProvisional, lastAnsweredRound, partOf, scoreOf } from './score.ts';
import { USUAL_VICTORY } from './state.ts';

export type VictoryCondition =
  | { key: 'objective'; objectiveId: string }
  | { key: 'points'; points: number }
  /** `sideId` is the side that is left, which need not be the winner. */
  | { key: 'lastSide'; sideId: string }
  | { key: 'nobodyLeft' }
  | { key: 'roundLimit'; round: number };

export interface Verdict {
  condition: VictoryCondition;
  /** One for a winner, and several for a draw. */
  winnerIds: string[];
}

/** The sides that can still win. */
export function contendersOf({ sides, concededIds }: Battle): Side[] {
  return sides.filter(({ id }) => !concededIds.includes(id));
}

/** Those of the sides that have the highest score. */
export function leadersOf(battle: Battle, sides: readonly Side[] = contendersOf(battle)): string[] {
  const totals = sides.map(({ id }) => scoreOf(battle, id).total);
  return sides.flatMap(({ id }, index) => (totals[index] === Math.max(...totals) ? id : []));
}

function byObjective(battle: Battle): Verdict | undefined {
  const metBy = ({ id }: Side): string | undefined =>
    battle.objectives.find(
      (objective) =>
        objective.terms.winsAt !== undefined &&
        isOpenTo(objective, id) &&
        partOf(battle, objective, id).count >= objective.terms.winsAt,
    )?.id;
  const achievers = contendersOf(battle).filter(metBy);
  const winnerIds = leadersOf(battle, achievers);
  const first = achievers.find(({ id }) => id === winnerIds[0]);
  const objectiveId = first && metBy(first);
  return objectiveId ? { condition: { key: 'objective', objectiveId }, winnerIds } : undefined;
}

function byPoints(battle: Battle, points: number | null): Verdict | undefined {
  if (points === null) return undefined;
  const secured = { ...battle, objectives: battle.objectives.filter((each) => !isProvisional(each)) };
  const achievers = contendersOf(battle).filter(({ id }) => scoreOf(secured, id).total >= points);
  if (achievers.length === 0) return undefined;
  return { condition: { key: 'points', points }, winnerIds: leadersOf(battle, achievers) };
}

function bySurvival(battle: Battle, audience: Audience, lastSideWins: boolean): Verdict | undefined {
  const isInPlay = (side: Side): boolean =>
    lancesOf(side) > 0 ||
    (side.players.some(hasReserves) && [...audience, ...battle.heldBackIds].includes(side.id)) ||
    (battle.plan?.arrivals ?? []).some(
      ({ sideId, round }) => sideId === side.id && round > lastAnsweredRound(battle),
    );
  const [first, second] = contendersOf(battle).filter(isInPlay);
  if (second) return undefined;
  if (!first) return { condition: { key: 'nobodyLeft' }, winnerIds: leadersOf(battle) };
  return {
    condition: { key: 'lastSide', sideId: first.id },
    winnerIds: lastSideWins ? [first.id] : leadersOf(battle),
  };
}

function byRoundLimit(battle: Battle): Verdict | undefined {
  const { round, phase, settings } = battle;
  if (settings.roundLimit === null || phase !== 'end' || round < settings.roundLimit) return undefined;
  return { condition: { key: 'roundLimit', round: settings.roundLimit }, winnerIds: leadersOf(battle) };
}

/**
 * The first victory condition that is met, and for whom, with a scenario or without. Where several sides meet it, the
 * score decides. A reserve keeps its side in the battle only for an audience that sees it, until the ending tells of it.
 */
export function verdictOf(battle: Battle, audience: Audience = []): Verdict | undefined {
  if (battle.round === 0) return undefined;
  const { points, lastSide } = battle.plan?.victory ?? USUAL_VICTORY;
  return (
    byObjective(battle) ??
    byPoints(battle, points) ??
    bySurvival(battle, audience, lastSide) ??
    byRoundLimit(battle)
  );
}

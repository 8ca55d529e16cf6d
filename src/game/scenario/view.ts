import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import type { Viewing } from '../engine/concern.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import type { Side } from '../roster/state.ts';
import { moversOf } from '../units/movers.ts';
import { isAboutPieces } from './data.ts';
import { hasOneCommander } from './losses.ts';
import { type ObjectivePlace, objectivesSeenBy } from './objectives.ts';
import {
  isOpenTo,
  isScored,
  lastAnsweredRound,
  partOf,
  type Score,
  type ScorePart,
  scoreOf,
} from './score.ts';
import type { Objective, Plan } from './state.ts';

export interface ObjectiveView extends Objective {
  secret: boolean;
  /** The sides for which the table has to count it, since the cards and the pieces do not tell. */
  askedIds: string[];
  /** What a secret one will add to its side's score when it is revealed. */
  worth?: ScorePart;
}

export interface ScenarioView {
  plan: Plan | null;
  objectives: ObjectiveView[];
  /** By side. */
  scores: Record<string, Score>;
  /** The newest round for which it can be said who held what. */
  answeredRound: number;
}

const shownPlan = shown<Plan>({
  title: true,
  summary: true,
  roles: byId(
    shown({
      name: true,
      briefing: true,
      edge: true,
      zones: eachOf(shown({ x: true, y: true, width: true, depth: true })),
      hullDown: true,
    }),
  ),
  deploys: true,
  arrivals: eachOf(shown({ sideId: true, round: true, name: true, edge: true })),
  victory: shown({ points: true, lastSide: true }),
});

const shownObjective = shown<Objective>({
  id: true,
  terms: shown({
    kind: true,
    name: true,
    note: true,
    points: true,
    most: true,
    winsAt: true,
    at: shown({ x: true, y: true }),
    atEnd: true,
    edge: true,
    value: true,
  }),
  sideId: true,
  pieceIds: true,
  drawnId: true,
  holders: byId<string>(),
  tallies: eachOf(shown({ sideId: true, unitType: true, count: true })),
  leavers: byId<string>(),
});

/** Whether some of the side's units are on paper, or were until they were lost. */
function usesPaper(battle: Battle, { players }: Side): boolean {
  return players.some(
    (player) =>
      player.lances > moversOf(battle, player).length ||
      (player.fielded > 0 && player.force.every(({ reserve }) => reserve)),
  );
}

function isAskedOf(battle: Battle, { terms: { kind }, tallies }: Objective, sideId: string): boolean {
  if (kind === 'hold' || isAboutPieces(kind)) return false;
  // What has been counted can always be corrected.
  if (tallies.some((tally) => tally.sideId === sideId)) return true;
  const enemies = battle.sides.filter(({ id }) => id !== sideId);
  if (kind === 'kills') return enemies.some((side) => usesPaper(battle, side));
  return kind !== 'commander' || enemies.some(({ id }) => !hasOneCommander(battle, id));
}

/** The plan without the briefings of the sides that are not in the audience. */
export function planSeenBy(plan: Plan, audience: Audience): Plan {
  const roles = Object.entries(plan.roles).map(([sideId, role]) => [
    sideId,
    audience.includes(sideId) ? role : { ...role, briefing: '' },
  ]);
  return shownPlan({ ...plan, roles: Object.fromEntries(roles) });
}

function objectiveView(battle: Battle, { objective, keeper }: ObjectivePlace): ObjectiveView {
  return {
    ...shownObjective(objective),
    secret: keeper !== undefined,
    askedIds: battle.sides.flatMap(({ id }) =>
      isOpenTo(objective, id) && isAskedOf(battle, objective, id) ? id : [],
    ),
    ...(keeper && { worth: partOf(battle, objective, keeper.id) }),
  };
}

/** A game with no plan and no objective in sight has no `scenario`, but may be `scored` by hand. */
export function scenarioView({ battle, audience }: Viewing): { scenario?: ScenarioView; scored?: true } {
  const scored = isScored(battle) ? ({ scored: true } as const) : {};
  const known = objectivesSeenBy(battle, audience);
  if (!battle.plan && known.length === 0) return scored;
  return {
    ...scored,
    scenario: {
      plan: battle.plan && planSeenBy(battle.plan, audience),
      objectives: known.map((place) => objectiveView(battle, place)),
      scores: Object.fromEntries(battle.sides.map(({ id }) => [id, scoreOf(battle, id)])),
      answeredRound: lastAnsweredRound(battle),
    },
  };
}

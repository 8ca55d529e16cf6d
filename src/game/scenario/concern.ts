/** The scenario: each side's part, the objectives and the score. */
import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { areDistinct, findSide, lancesOf } from '../engine/lookup.ts';
import { canGoHullDown } from '../units/hullDown.ts';
import { onTable, unitsIn } from '../units/unit.ts';
import { answerCommands } from './answerCommands.ts';
import { scenarioCommands } from './commands.ts';
import { scenarioEvents } from './events.ts';
import { keepingLosses, NO_LOSSES } from './losses.ts';
import { allObjectives } from './objectives.ts';
import { scoreCommands } from './scoreCommands.ts';
import type { ScenarioState } from './state.ts';
import { MOST_OBJECTIVES } from './stored.ts';
import { scenarioView } from './view.ts';

const initial: ScenarioState = { plan: null, objectives: [], losses: NO_LOSSES };

function setUpHullDown(battle: Battle): void {
  if (battle.round !== 1) return;
  for (const { id, players } of battle.sides) {
    if (!battle.plan?.roles[id]?.hullDown) continue;
    for (const unit of unitsIn(battle, onTable(players.flatMap(({ force }) => force))))
      if (!unit.aboard && canGoHullDown(unit, battle.settings.rules)) unit.startedHullDown = true;
  }
}

function flawIn(battle: Battle): string | undefined {
  const all = allObjectives(battle);
  if (all.length > MOST_OBJECTIVES) return 'there are too many objectives';
  if (!areDistinct(all.map(({ objective }) => objective.id))) return 'an objective is there twice';
  if (all.some(({ objective, keeper }) => keeper && objective.sideId !== keeper.id))
    return "a side keeps another's objective";
  const named = [...all.map(({ objective }) => objective), ...(battle.plan?.arrivals ?? [])];
  if (named.some(({ sideId }) => sideId !== null && !findSide(battle, sideId)))
    return 'the scenario names a side that is not there';
  return undefined;
}

export const scenario = {
  initial,
  commands: { ...scenarioCommands, ...answerCommands, ...scoreCommands },
  events: scenarioEvents,
  before: {
    ...keepingLosses,
    unitsWithdrew(battle, { unitIds, back }): void {
      if (!back) return;
      for (const { leavers } of battle.objectives) for (const unitId of unitIds) delete leavers?.[unitId];
    },
  },
  after: {
    roundBegan: setUpHullDown,
    // Whoever held an objective holds it still, unless the table says otherwise or it has nothing left to hold it with.
    endPhaseBegan(battle): void {
      for (const { objective } of allObjectives(battle)) {
        const holder = findSide(battle, objective.holders[battle.round - 1] ?? '');
        if (holder && lancesOf(holder) > 0) objective.holders[battle.round] = holder.id;
      }
    },
    sideRemoved(battle): void {
      const stays = ({ sideId }: { sideId: string | null }): boolean =>
        sideId === null || findSide(battle, sideId) !== undefined;
      battle.objectives = battle.objectives.filter(stays);
      if (battle.plan) battle.plan.arrivals = battle.plan.arrivals.filter(stays);
    },
  },
  view: scenarioView,
  flawIn,
} satisfies Concern;

/** Laying out a scenario, and changing its objectives. */
import { conflict, Refusal } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import { command } from '../engine/command.ts';
import { findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import { layOut } from '../field/terrainCommands.ts';
import { idsOf, objectiveFor, planFor } from './data.ts';
import {
  beginChange,
  findObjective,
  knownObjectives,
  NO_SUCH_OBJECTIVE,
  reveal,
  setObjective,
  unlessSecret,
} from './objectives.ts';
import * as schemas from './schemas.ts';
import { partOf } from './score.ts';
import { titleOf } from './wording.ts';

const objectiveId = valid.id;

function replaceObjectives(play: Play, { objectives = [] }: schemas.Scenario): Refusal | undefined {
  for (const place of knownObjectives(play))
    play.emit({ type: 'objectiveRemoved', ...beginChange(play, place) });
  const ids = idsOf(play.battle);
  for (const data of objectives) {
    const objective = objectiveFor(ids, data);
    const added = objective && setObjective(play, objective);
    if (added instanceof Refusal) return added;
  }
  return undefined;
}

export const scenarioCommands = {
  /** Replaces the pieces, notes, weather, round limit and plan, and the objectives that its sender may know of. */
  loadScenario: command('editor', { scenario: schemas.scenario }, (play, { scenario }) => {
    const refusal = layOut(play, scenario) ?? replaceObjectives(play, scenario);
    if (refusal) return refusal;
    const plan = planFor(idsOf(play.battle), scenario);
    if (plan || play.battle.plan) play.emit({ type: 'planSet', plan });
    return scenario.title
      ? `The scenario ${scenario.title} was laid out`
      : `A scenario with ${count(scenario.pieces.length, 'piece')} was laid out`;
  }),

  /** Changes what the scenario says, and leaves the field, the objectives and the score alone. */
  setPlan: command(
    'editor',
    schemas.sentPlan,
    (play, { title, summary, roles, deploys, arrivals, victory }) => {
      const sideIds = [...Object.keys(roles), ...arrivals.map(({ sideId }) => sideId)];
      if (!sideIds.every((sideId) => findSide(play.battle, sideId))) return NO_SUCH_SIDE;
      const given = Object.entries(roles);
      if (given.some(([sideId, { briefing }]) => briefing !== undefined && !isInsider(play.who, sideId)))
        return NOT_INSIDER;
      const before = play.battle.plan?.roles;
      const changed = given.map(([sideId, { briefing = before?.[sideId]?.briefing ?? '', ...role }]) => [
        sideId,
        { ...role, briefing },
      ]);
      const plan = {
        title,
        summary,
        deploys,
        arrivals,
        victory,
        roles: { ...before, ...Object.fromEntries(changed) },
      };
      play.emit({ type: 'planSet', plan });
      return `The scenario ${title} was edited`;
    },
  ),

  addObjective: command('editor', { objective: schemas.sentObjective }, (play, { objective }) => {
    const added = setObjective(play, objective);
    return added instanceof Refusal ? added : unlessSecret(added, `A new objective: ${titleOf(objective)}`);
  }),

  editObjective: command(
    'editor',
    { objectiveId, objective: schemas.sentObjective },
    (play, { objectiveId, objective: sent }) => {
      const place = findObjective(play, objectiveId);
      if (!place) return NO_SUCH_OBJECTIVE;
      const { objective, keeper } = place;
      const sameKeeper = keeper?.id === (sent.secret ? sent.sideId : undefined);
      const { kind, value = 'type' } = objective.terms;
      if (!sameKeeper || sent.kind !== kind || (sent.value ?? 'type') !== value) {
        return conflict(
          'otherObjective',
          'An objective keeps its kind, the way that it values kills, and whose secret it is. Add a new one instead.',
        );
      }
      const edited = setObjective(play, sent, objective);
      return edited instanceof Refusal
        ? edited
        : unlessSecret(edited, `An objective was edited: ${titleOf(sent)}`);
    },
    { afterEnd: true },
  ),

  removeObjective: command('editor', { objectiveId }, (play, { objectiveId }) => {
    const place = findObjective(play, objectiveId);
    if (!place) return NO_SUCH_OBJECTIVE;
    play.emit({ type: 'objectiveRemoved', ...beginChange(play, place) });
    return unlessSecret(place, `An objective was removed: ${titleOf(place.objective.terms)}`);
  }),

  revealObjective: command(
    'insider',
    { sideId: valid.id, objectiveId },
    (play, { sideId, objectiveId }) => {
      const denied = play.refuseFor({ sideId });
      if (denied) return denied;
      const place = findObjective(play, objectiveId);
      if (!place) return NO_SUCH_OBJECTIVE;
      const { objective, keeper } = place;
      if (!keeper) return conflict('noChange', 'Everyone can see that objective already.');
      reveal(play, objective, keeper);
      const { label, value } = partOf(play.battle, objective, keeper.id);
      return `${keeper.name} revealed a secret objective, worth ${count(value, 'victory point')} so far: ${label}`;
    },
    { afterEnd: true },
  ),
};

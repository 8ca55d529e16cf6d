import { z } from 'zod';
import type { Battle } from '../battle.ts';
import { event, type Footprint, SUBJECT, secretOf } from '../engine/event.ts';
import { must, sideOf } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import type { Objective } from './state.ts';
import * as schemas from './stored.ts';

const { id, newId } = stored;

/** `keeperId` is the side whose secret the objective is, or null when everyone sees it. */
const address = { objectiveId: id, keeperId: id.nullable() };

interface Address {
  objectiveId: string;
  keeperId: string | null;
}

const OBJECTIVES = 'objectives';

function listIn(battle: Battle, keeperId: string | null): Objective[] {
  if (keeperId === null) return battle.objectives;
  const side = sideOf(battle, keeperId);
  side.secretObjectives ??= [];
  return side.secretObjectives;
}

function objectiveAt(battle: Battle, { objectiveId, keeperId }: Address): Objective {
  return must(
    listIn(battle, keeperId).find(({ id }) => id === objectiveId),
    'an objective',
  );
}

function takeOut(battle: Battle, at: Address): Objective {
  const list = listIn(battle, at.keeperId);
  return must(list.splice(list.indexOf(objectiveAt(battle, at)), 1)[0], 'an objective');
}

/** A change to a secret objective touches only what every hidden edit does. */
function unlessSecret(keeperId: string | null, footprint: Footprint): Footprint {
  return keeperId === null ? footprint : { changes: [secretOf(keeperId)] };
}

/** Answers to one objective depend on each other only where they answer the same question. */
function answer({ objectiveId, keeperId }: Address, question: string, sideId: string | null): Footprint {
  return unlessSecret(keeperId, {
    changes: [`${objectiveId}.${question}`],
    reads: [objectiveId, SUBJECT.phase, ...(sideId ? [`${sideId}.exists`] : [])],
  });
}

export const scenarioEvents = {
  planSet: event(
    { plan: schemas.plan.nullable() },
    {
      apply(battle, { plan }) {
        battle.plan = plan;
      },
      footprint: () => ({ changes: [SUBJECT.scenario], reads: [SUBJECT.sides] }),
    },
  ),

  /** A new objective, or new terms for one, which keeps its answers. */
  objectiveSet: event(
    { keeperId: address.keeperId, objective: schemas.objective },
    {
      apply(battle, { keeperId, objective }) {
        const list = listIn(battle, keeperId);
        const known = list.find(({ id }) => id === objective.id);
        if (known) Object.assign(known, objective);
        else list.push({ ...objective, holders: {}, tallies: [] });
      },
      footprint: ({ keeperId, objective }) =>
        unlessSecret(keeperId, {
          changes: [objective.id],
          reads: [SUBJECT.sides, OBJECTIVES, ...objective.pieceIds],
        }),
    },
  ),

  objectiveRemoved: event(address, {
    apply: (battle, at) => void takeOut(battle, at),
    footprint: ({ objectiveId, keeperId }) =>
      unlessSecret(keeperId, { changes: [objectiveId], joins: [OBJECTIVES] }),
  }),

  objectiveRevealed: event(
    { objectiveId: id, keeperId: id, seq: stored.count },
    {
      apply(battle, { seq, ...at }) {
        battle.objectives.push(takeOut(battle, at));
        sideOf(battle, at.keeperId).reveals.push(seq);
      },
      footprint: ({ objectiveId, keeperId }) => ({ changes: [objectiveId, secretOf(keeperId)] }),
    },
  ),

  objectiveHeld: event(
    { ...address, round: stored.count, sideId: newId.nullable() },
    {
      apply(battle, { round, sideId, ...at }) {
        const { holders } = objectiveAt(battle, at);
        if (sideId === null) delete holders[round];
        else holders[round] = sideId;
      },
      footprint: ({ round, sideId, ...at }) => answer(at, String(round), sideId),
    },
  ),

  /** Cards have left the table for an open objective. They count until they are returned to it. */
  objectiveReached: event(
    { objectiveId: id, sideId: newId, unitIds: z.array(newId) },
    {
      apply(battle, { objectiveId, sideId, unitIds }) {
        const objective = objectiveAt(battle, { objectiveId, keeperId: null });
        objective.leavers ??= {};
        for (const unitId of unitIds) objective.leavers[unitId] = sideId;
      },
      footprint: ({ objectiveId, unitIds }) => ({ changes: unitIds, reads: [objectiveId] }),
    },
  ),

  objectiveCounted: event(
    { ...address, tally: schemas.tally },
    {
      apply(battle, { tally, ...at }) {
        const objective = objectiveAt(battle, at);
        const others = objective.tallies.filter(
          ({ sideId, unitType }) => sideId !== tally.sideId || unitType !== tally.unitType,
        );
        objective.tallies = tally.count > 0 ? [...others, tally] : others;
      },
      footprint: ({ tally, ...at }) => answer(at, `${tally.sideId}.${tally.unitType}`, tally.sideId),
    },
  ),
};

import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import { paperUnit } from '../damage/stored.ts';
import { event, type Footprint, SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { inFire } from '../units/stored.ts';
import { findPiece } from './field.ts';
import * as schemas from './stored.ts';

const { id, newId } = stored;

/** What may be done on the field changes once its End Phase is settled. */
function onField(...changes: string[]): Footprint {
  return { changes, reads: [SUBJECT.phase, SUBJECT.firesSettled], joins: [SUBJECT.anyField] };
}

/** It depends on earlier removals, which may have made the room for it under the limit. */
function addition(addedId: string): Footprint {
  return { ...onField(addedId), reads: [SUBJECT.phase, SUBJECT.firesSettled, SUBJECT.departure] };
}

export const fieldEvents = {
  pieceAdded: event(
    { piece: schemas.piece },
    {
      apply({ field }, { piece }) {
        field.pieces[piece.id] = piece;
      },
      footprint: ({ piece }) => addition(piece.id),
    },
  ),

  pieceChanged: event(
    { pieceId: id, change: schemas.piece.omit({ id: true }).partial() },
    {
      apply(battle, { pieceId, change }) {
        Object.assign(must(findPiece(battle, pieceId), 'a piece'), change);
      },
      footprint: ({ pieceId }) => onField(pieceId),
    },
  ),

  cloudSet: event(
    { cloud: schemas.cloud },
    {
      apply({ field }, { cloud }) {
        field.clouds[cloud.id] = cloud;
      },
      footprint: ({ cloud }) => addition(cloud.id),
    },
  ),

  crewAssigned: event(
    {
      entryId: newId,
      crew: z.strictObject({
        pieceId: id,
        playerId: id,
        unitId: id.nullable(),
        kind: z.enum(['infantry', 'ff']),
        units: whole(1, STORED_LIMITS.lancesPerPlayer),
      }),
    },
    {
      apply({ field }, { entryId, crew }) {
        field.crews[entryId] = crew;
      },
      footprint: ({ entryId, crew }) => ({ ...onField(entryId), reads: [SUBJECT.phase, crew.pieceId] }),
    },
  ),

  paperUnitInFire: event(
    { entryId: newId, entry: inFire.extend({ playerId: id, name: stored.name, paper: paperUnit }) },
    {
      apply({ field }, { entryId, entry }) {
        field.inFire[entryId] = entry;
      },
      footprint: ({ entryId }) => onField(entryId),
    },
  ),

  /** A piece, a cloud, a crew or a paper unit in fire. */
  takenOffField: event(
    { itemId: newId },
    {
      apply({ field }, { itemId }) {
        for (const items of [field.pieces, field.clouds, field.crews, field.inFire]) delete items[itemId];
      },
      footprint: ({ itemId }) => ({ ...onField(itemId), joins: [SUBJECT.anyField, SUBJECT.departure] }),
    },
  ),

  weatherSet: event(
    { wind: schemas.wind, conditions: schemas.conditions },
    {
      apply({ field }, { wind, conditions }) {
        Object.assign(field, { wind, conditions });
      },
      footprint: () => onField(SUBJECT.weather),
    },
  ),

  firesSettled: event(
    {
      round: stored.count,
      changes: z.array(stored.sentence),
      facts: z.array(schemas.fieldChange).optional(),
    },
    {
      apply({ field }, { round, changes, facts }) {
        Object.assign(field, { settled: { round, changes, ...(facts && { facts }) }, crews: {}, inFire: {} });
      },
      footprint: () => ({
        changes: [SUBJECT.firesSettled],
        reads: [SUBJECT.phase, SUBJECT.anyField, SUBJECT.settings],
      }),
    },
  ),

  scenarioEdited: event(
    { change: z.strictObject({ notes: schemas.notes, size: schemas.size }).partial() },
    {
      apply({ field }, { change }) {
        Object.assign(field, change);
      },
      footprint: () => ({ changes: [SUBJECT.scenario] }),
    },
  ),

  victoryPointsSet: event(
    { sideId: newId, points: schemas.victoryPoints },
    {
      apply({ field }, { sideId, points }) {
        field.victoryPoints[sideId] = points;
      },
      footprint: ({ sideId }) => ({ changes: [`${sideId}.points`], reads: [`${sideId}.exists`] }),
    },
  ),
};

import type { Progress } from '../../rules/dice.ts';
import { describeMarkerChanges } from '../../rules/fire/changes.ts';
import { resolveFires } from '../../rules/fire/endPhase.ts';
import type { Downwind, Field, FireOutcome, FireRound, UnitInFire } from '../../rules/fire/field.ts';
import { type Fire, type Forecast, forecast, lightFire } from '../../rules/fire/fire.ts';
import { type Ignition, type IgnitionNumber, ignitionNumber } from '../../rules/fire/ignition.ts';
import { damageTerrain, factorAfter } from '../../rules/fire/terrain.ts';
import { blastPutsOut } from '../../rules/fire/units.ts';
import { impossible, type Ruling } from '../../rules/working.ts';
import type { Settings } from '../settings/settings.ts';
import { describeCardChange } from '../units/changes.ts';
import { combatantOf, statusNow } from '../units/status.ts';
import { type InFire, inFireOf, type Unit, unitLabel } from '../units/unit.ts';
import type { FieldChange } from './field.ts';
import {
  type Crew,
  canBurn,
  type FieldPiece,
  type FieldState,
  findPiece,
  type Ground,
  isAlight,
} from './field.ts';
import { weatherOf } from './weather.ts';

/** The part of a battle, or of a view, that fire concerns. */
export interface FireContext {
  round: number;
  settings: Pick<Settings, 'fire' | 'shiftingWind' | 'rules'>;
  field: FieldState;
  units: Readonly<Record<string, Unit>>;
}

function fireOf({ id, terrain, tf, fire }: FieldPiece): Fire | undefined {
  if (!fire || terrain === null) return undefined;
  const { foughtRounds: _, ...flames } = fire;
  return { id, terrain, tf, ...flames };
}

export function engineField({ wind, conditions, pieces, clouds }: FieldState): Field {
  return {
    wind,
    conditions,
    fires: Object.values(pieces).flatMap((piece) => fireOf(piece) ?? []),
    clouds: Object.values(clouds),
  };
}

/** At 0, woods and jungle turn to rough and a building to rubble. */
export function damaged({ terrain, tf }: Ground, damage: number): Ground {
  return terrain === null ? { terrain, tf: factorAfter(tf, damage) } : damageTerrain({ terrain, tf }, damage);
}

export type IgnitionCause = Pick<Ignition, 'deliberate' | 'heatWeapon' | 'indirect' | 'inferno' | 'override'>;

export function ignitionOf(
  table: FireContext,
  piece: Ground & Partial<FieldPiece>,
  cause: IgnitionCause,
): Ruling<IgnitionNumber> {
  if (!canBurn(piece)) return impossible('nothingBurns', 'That does not burn.');
  if (isAlight(piece)) return impossible('alight', 'That is burning already.');
  const { windForce, conditions = [] } = weatherOf(table);
  return ignitionNumber({
    ...cause,
    terrain: piece.terrain,
    windForce,
    conditions: [...conditions, ...(piece.conditions ?? [])],
  });
}

/** Allowed when an area attack of that much damage puts out the piece's fire. */
export function blastOn(
  { settings }: { settings: Pick<Settings, 'rules'> },
  { fire, label }: FieldPiece,
  damage: number,
  infernoAttack: boolean | undefined,
): Ruling {
  if (fire?.outRound !== null) return impossible('notBurning', `${label} is not burning.`);
  return blastPutsOut({ damage, infernoAttack, infernoFire: fire.inferno }, settings.rules);
}

/** The round of the next End Phase in which the fires are worked out. */
function nextFireRound({ round, field }: FireContext): number {
  return Math.max(round, field.settled.round + 1);
}

/** Of the piece's fire, or, when it has none, of one that is lit now. Undefined for what cannot burn. */
export function forecastOf(table: FireContext, piece: Ground & Partial<FieldPiece>): Forecast | undefined {
  const { terrain, tf, fire } = piece;
  if (terrain === null) return undefined;
  const flames = fire ? { id: '', terrain, tf, ...fire } : lightFire('', { terrain, tf }, table.round);
  return forecast(flames, nextFireRound(table));
}

/** The fire that a unit was marked in. It is left unnamed if it burned in Movement, since it may have been relit. */
export function fireMetBy({ alightAtRoundStart }: FieldState, { pieceId }: InFire): string | undefined {
  return pieceId !== undefined && alightAtRoundStart.includes(pieceId) ? undefined : pieceId;
}

function unitsInFire({ units, field, settings }: FireContext): UnitInFire[] {
  const cards = Object.values(units).flatMap((unit): UnitInFire[] => {
    const inFire = inFireOf(unit);
    if (!inFire || statusNow(unit, settings.rules).destroyed) return [];
    return [{ ...inFire, id: unit.id, unit: combatantOf(unit), fireId: fireMetBy(field, inFire) }];
  });
  const paper = Object.entries(field.inFire).map(([id, entry]) => ({
    id,
    unit: entry.paper,
    fireId: fireMetBy(field, entry),
    path: entry.path,
    contactInches: entry.contactInches,
  }));
  return [...cards, ...paper];
}

/** The numbers that the table has set for this End Phase, by the id of a piece or cloud. */
export type FireOverrides = Partial<
  Record<'firefighting' | 'dissipation' | 'spread', Readonly<Record<string, number>>>
>;

/** How many units of one kind are fighting the fire on a piece. */
export function unitsFighting(
  { field }: Pick<FireContext, 'field'>,
  pieceId: string,
  kind: Crew['kind'],
): number {
  return Object.values(field.crews)
    .filter((crew) => crew.pieceId === pieceId && crew.kind === kind)
    .reduce((sum, crew) => sum + crew.units, 0);
}

function firefighting(
  { field }: FireContext,
  overrides: FireOverrides,
): NonNullable<FireRound['firefighting']> {
  const sizes = new Map<string, number>();
  for (const { pieceId, kind, units } of Object.values(field.crews))
    sizes.set(`${kind} ${pieceId}`, units + (sizes.get(`${kind} ${pieceId}`) ?? 0));
  return Object.values(field.pieces).flatMap(({ id: fireId, fire }) =>
    (['ff', 'infantry'] as const).flatMap((kind) => {
      const units = sizes.get(`${kind} ${fireId}`);
      if (!fire || !units) return [];
      return {
        fireId,
        kind,
        units,
        earlierRounds: fire.foughtRounds,
        override: overrides.firefighting?.[fireId],
      };
    }),
  );
}

function downwind(table: FireContext, overrides: FireOverrides): Downwind[] {
  return Object.values(table.field.pieces).flatMap((source) =>
    Object.entries(source.downwind).flatMap(([id, gapInches]) => {
      const piece = findPiece(table, id);
      if (!piece || !canBurn(piece)) return [];
      const { terrain, tf, conditions } = piece;
      return [
        { id, fireId: source.id, terrain, tf, conditions, gapInches, override: overrides.spread?.[id] },
      ];
    }),
  );
}

/** This round's End Phase for fire and smoke, as a procedure for `runWithRolls`. */
export function fireProcedure(
  table: FireContext,
  overrides: FireOverrides = {},
): (dice: readonly number[]) => Progress<FireOutcome> {
  const field = engineField(table.field);
  const round: FireRound = {
    round: table.round,
    firefighting: firefighting(table, overrides),
    units: unitsInFire(table),
    downwind: downwind(table, overrides),
    dissipationOverrides: overrides.dissipation,
    shiftingWind: table.settings.shiftingWind,
  };
  return (dice) => resolveFires(field, round, table.settings.rules, dice);
}

/** Whether this End Phase still has to work out fire, smoke or the wind. */
export function isFireOwed(table: FireContext): boolean {
  const { settings, field, round } = table;
  if (!settings.fire || field.settled.round >= round) return false;
  const { fires, clouds } = engineField(field);
  const markers = fires.length + clouds.length + field.alightAtRoundStart.length;
  return settings.shiftingWind || markers > 0 || unitsInFire(table).length > 0;
}

/** What to call the subject of a roll, a note or a change. */
export function labelOf(table: FireContext, subject: string): string {
  const { pieces, clouds, inFire } = table.field;
  const unit = table.units[subject];
  return (
    (unit && unitLabel(unit)) ??
    pieces[subject]?.label ??
    clouds[subject]?.label ??
    inFire[subject]?.name ??
    'Wind'
  );
}

/** To follow the subject's label. */
export function describeFieldChange(change: FieldChange): string {
  return 'markers' in change
    ? describeMarkerChanges(change.markers)
    : change.unit.map(describeCardChange).join('. ');
}

/** What is on the table besides units: terrain, objectives, fires, smoke and the weather. None of it is secret. */

import type { MarkerChange } from '../../rules/fire/changes.ts';
import type { Fire } from '../../rules/fire/fire.ts';
import type { Cloud } from '../../rules/fire/smoke.ts';
import type { Piece, Terrain } from '../../rules/fire/terrain.ts';
import type { Firefighters } from '../../rules/fire/units.ts';
import type { FieldCondition, Point, Wind } from '../../rules/fire/weather.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import type { CardChange } from '../units/changes.ts';
import type { InFire } from '../units/unit.ts';

export type Flames = Omit<Fire, 'id' | keyof Piece> & {
  /** Earlier rounds that FF units have spent on it. */
  foughtRounds: number;
};

export interface Ground {
  /** Null for an objective that is no terrain, such as a dish. It cannot burn. */
  terrain: Terrain | null;
  /** The TF or CF that is left. Null when it has none. */
  tf: number | null;
}

export interface FieldPiece extends Ground {
  id: string;
  label: string;
  /** As it was placed. */
  start: Ground;
  objective: boolean;
  /** The side that owns it. */
  sideId: string | null;
  /** On the sketch, in inches from the south-west corner. */
  at: Point | null;
  /** Of this piece, besides those of the whole field. */
  conditions: FieldCondition[];
  /** Kept after it has gone out, for as long as its smoke lasts. */
  fire: Flames | null;
  /** The pieces to which its fire may spread, each with the gap between in inches. Forgotten when the wind turns. */
  downwind: Record<string, number>;
}

export interface FieldCloud extends Cloud {
  label: string;
  /** Where it landed on the sketch. */
  at: Point | null;
}

/** A paper unit that was in fire. A card carries the same with its move. */
export interface PaperInFire extends InFire {
  playerId: string;
  name: string;
  paper: PaperUnit;
}

/** Units that fight a fire in place of attacking. */
export interface Crew extends Pick<Firefighters, 'kind' | 'units'> {
  pieceId: string;
  playerId: string;
  unitId: string | null;
}

/** What one End Phase did to a fire, a cloud, the wind or a unit. `label` is what the subject was called then. */
export type FieldChange = { subject: string; label: string } & (
  | { markers: MarkerChange[] }
  | { unit: CardChange[] }
);

export interface Settled {
  round: number;
  changes: string[];
  /** The same as data. A game that was stored without it has only the sentences. */
  facts?: FieldChange[];
}

export interface FieldState {
  wind: Wind;
  conditions: FieldCondition[];
  pieces: Record<string, FieldPiece>;
  clouds: Record<string, FieldCloud>;
  /** This round's, by id. */
  inFire: Record<string, PaperInFire>;
  crews: Record<string, Crew>;
  /** The pieces whose fires units may have met in this round's Movement, whatever has become of them since. */
  alightAtRoundStart: string[];
  /** The last End Phase in which the fires were worked out, and what it left to change on the table. */
  settled: Settled;
  notes: string;
  /** Those that were given by hand, by side. */
  victoryPoints: Record<string, number>;
  /** Of the table, in inches. */
  size: { width: number; depth: number };
}

export const EMPTY_FIELD: FieldState = {
  wind: { direction: 'north', force: 0 },
  conditions: [],
  pieces: {},
  clouds: {},
  inFire: {},
  crews: {},
  alightAtRoundStart: [],
  settled: { round: 0, changes: [] },
  notes: '',
  victoryPoints: {},
  size: { width: 72, depth: 48 },
};

export function findPiece({ field }: { field: FieldState }, pieceId: string): FieldPiece | undefined {
  return Object.hasOwn(field.pieces, pieceId) ? field.pieces[pieceId] : undefined;
}

/** An objective that is no terrain cannot, and nor can one that is destroyed. */
export function canBurn<Given extends Ground & { objective?: boolean }>(
  piece: Given,
): piece is Given & Piece {
  return piece.terrain !== null && !(piece.objective && piece.tf === 0);
}

export function isAlight(piece: Partial<FieldPiece>): boolean {
  return piece.fire?.outRound === null;
}

/** Whether the table uses the field at all. Until then its screens stay out of the way. */
export function isFieldInUse({
  field,
  settings,
  scenario,
}: {
  field: FieldState;
  scenario?: object;
  settings: { fire: boolean };
}): boolean {
  return (
    settings.fire ||
    scenario !== undefined ||
    field.notes !== '' ||
    Object.keys({ ...field.pieces, ...field.victoryPoints }).length > 0
  );
}

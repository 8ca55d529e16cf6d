/** The field in words. */

import { count } from '../../../common/words.ts';
import {
  type FieldCloud,
  type FieldPiece,
  type FieldState,
  type Ground,
  isAlight,
} from '../../../game/field/field.ts';
import { damaged, type FireContext, forecastOf } from '../../../game/field/fires.ts';
import { densityOver } from '../../../rules/fire/fire.ts';
import { SMOKE } from '../../../rules/fire/smoke.ts';
import { TERRAIN } from '../../../rules/fire/terrain.ts';
import { CONDITION_LABELS, type FieldCondition, WIND, type Wind } from '../../../rules/fire/weather.ts';
import { signed } from '../../../rules/working.ts';

export function groundText({ terrain, tf }: Ground): string {
  if (terrain === null) return tf === 0 ? 'Destroyed' : 'Objective';
  return TERRAIN.rows[terrain].label;
}

/** "Leaves 3 of 7", or "Leaves rough". */
export function leavesText(piece: Ground, damage: number): string {
  const left = damaged(piece, damage);
  if (left.tf !== 0) return `Leaves ${left.tf} of ${piece.tf}`;
  return left.terrain === null ? 'Destroys it' : `Leaves ${groundText(left).toLowerCase()}`;
}

/** "Heavy woods, burning". */
export function stateText(piece: FieldPiece): string {
  const fire = piece.fire && (isAlight(piece) ? 'burning' : 'smoking');
  return [groundText(piece), fire].filter(Boolean).join(', ');
}

export function windText({ direction, force }: Wind): string {
  const { label } = WIND.rows[force];
  return force === 0 ? label : `${label}, blowing ${direction}`;
}

/** What the wind does, as far as it does anything. */
export function windEffects({ force }: Wind): string {
  const { weaponAttacks, ignition, driftInches, jumpInches } = WIND.rows[force];
  if (jumpInches === null) return 'Smoke stays put, and no fire spreads.';
  return [
    `Smoke drifts ${driftInches}", fire jumps ${jumpInches}".`,
    ignition !== 0 && `Ignition\u00a0${signed(ignition)}.`,
    weaponAttacks !== 0 && `Attacks\u00a0${signed(weaponAttacks)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function conditionsText(conditions: readonly FieldCondition[]): string {
  return conditions.map((condition) => CONDITION_LABELS[condition]).join(', ');
}

export interface ForecastText {
  burning: string;
  smoke: string;
}

/** Of the piece's fire, or of one that is lit on it now. */
export function forecastText(
  table: FireContext,
  piece: Ground & Partial<FieldPiece>,
): ForecastText | undefined {
  const forecast = forecastOf(table, piece);
  if (!forecast) return undefined;
  const { roundsLeft, outRound, smokeGoneRound, leaves } = forecast;
  const rounds = piece.fire
    ? `Burns ${count(roundsLeft, 'more round')}`
    : `Would burn ${count(roundsLeft, 'round')}`;
  const remains = leaves === piece.terrain ? '' : `, leaving ${TERRAIN.rows[leaves].label.toLowerCase()}`;
  return {
    burning:
      roundsLeft === 0 ? `Out since round ${outRound}.` : `${rounds}: out in round ${outRound}${remains}.`,
    smoke:
      smokeGoneRound === null ? 'No smoke is left.' : `Smoke can last to the end of round ${smokeGoneRound}.`,
  };
}

/** 'Light smoke (+1), trailing 4"'. */
export function smokeText({ fire }: FieldPiece): string {
  if (!fire?.smoke) return 'Smoke rises in the End Phase';
  const { density, trailInches } = fire.smoke;
  const over = densityText({ density: densityOver(fire) ?? density });
  if (trailInches === 0) return over;
  const trail = densityText({ density });
  return trail === over
    ? `${over}, trailing ${trailInches}"`
    : `${over} over the fire, ${trail.toLowerCase()} trailing ${trailInches}"`;
}

export function densityText({ density }: Pick<FieldCloud, 'density'>): string {
  const { label, modifier } = SMOKE.rows[density];
  return `${label} (${signed(modifier)})`;
}

export function weatherText({ wind, conditions }: Pick<FieldState, 'wind' | 'conditions'>): string {
  return [windText(wind), conditionsText(conditions)].filter(Boolean).join(' · ');
}

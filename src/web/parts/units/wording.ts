import { fliesOnThrust, levelOf } from '../../../game/units/flight.ts';
import type { Mover } from '../../../game/units/movers.ts';
import type { Track } from '../../../game/units/status.ts';
import { type Unit, type UnitMove, unitLabel } from '../../../game/units/unit.ts';
import { PHYSICAL_ATTACKS } from '../../../rules/attack/physical.ts';
import type { Card } from '../../../rules/card/card.ts';
import type { Effect } from '../../../rules/card/condition.ts';
import type { Piloted } from '../../../rules/pilots/pilot.ts';
import { ALTITUDES, type Altitude } from '../../../rules/unit/altitude.ts';
import { countOf, EFFECT_LABELS } from '../../../rules/unit/effects.ts';
import { thresholdOf } from '../../../rules/unit/facts.ts';
import { shutdownHeat } from '../../../rules/unit/heat.ts';
import { UNIT_MARKERS, type UnitMarker } from '../../../rules/unit/markers.ts';
import { MOVEMENT } from '../../../rules/unit/moveModes.ts';

/** What a move can say about where a unit ended. */
export type Footing = Exclude<keyof UnitMove, 'mode' | 'charge' | 'inFire' | 'altitude'>;

export const FOOTING_LABELS: Record<Footing, string> = {
  inWater: 'In water',
  submerged: 'Submerged',
  hullDown: 'Hull down',
  landed: 'Landed',
};

export const FOOTINGS = Object.keys(FOOTING_LABELS) as Footing[];

export function unitName({ nickname, card }: Unit): string {
  return nickname ?? card.name;
}

function altitudeLabel(altitude: Altitude): string {
  return `${ALTITUDES.rows[altitude].label} altitude`;
}

/** Where an aerospace unit is. */
export function flightLabel(unit: Unit): string {
  const level = unit.descent?.to ?? levelOf(unit);
  if (!level) return 'In flight';
  return level === 'landed' ? FOOTING_LABELS.landed : altitudeLabel(level);
}

/** `Ground · Charge 8" · In water`. */
export function moveSummary(move: UnitMove): string {
  const { mode, charge, altitude } = move;
  if (altitude) return altitudeLabel(altitude);
  const inches = charge?.inches === undefined ? '' : ` ${charge.inches}"`;
  return [
    MOVEMENT.rows[mode].label,
    ...(charge ? [PHYSICAL_ATTACKS.rows[charge.kind].label + inches] : []),
    ...FOOTINGS.filter((footing) => move[footing]).map((footing) => FOOTING_LABELS[footing]),
    ...(move.inFire ? ['In fire'] : []),
  ].join(' · ');
}

/** "Weapon Hit ×2", "MP Hit". Being destroyed is a state, which has a mark of its own. */
export function hitLabels(effects: readonly Effect[]): string[] {
  return [...new Set(effects)]
    .filter((effect) => effect !== 'destroyed')
    .map((effect) => {
      const times = countOf(effects, effect);
      return EFFECT_LABELS.rows[effect] + (times > 1 ? ` ×${times}` : '');
    });
}

/** "TAG", "Delayed pod ×3". */
export function markerLabels(markers: readonly UnitMarker[] = []): string[] {
  const labels = markers.map((marker) => {
    const times = UNIT_MARKERS.rows[marker].addsUp ? markers.filter((each) => each === marker).length : 1;
    return UNIT_MARKERS.rows[marker].label + (times > 1 ? ` ×${times}` : '');
  });
  return [...new Set(labels)];
}

export function moverLabel({ id, lance, units: [unit] }: Mover): string {
  return unit?.id === id ? unitLabel(unit) : lance.name;
}

/** As on a card's heat scale, which ends in S for shutdown. */
export function heatLabel(heat: number, unit: Piloted = {}): string {
  return heat >= shutdownHeat(unit) ? 'S' : String(heat);
}

export const TRACK_LABELS: Record<Track, string> = { armor: 'Armor', structure: 'Structure' };

/** The threshold that a card shows, on the screen and on paper. Whatever flies has one, printed or not. */
export function shownThreshold(card: Card): number | undefined {
  return fliesOnThrust({ card }) ? thresholdOf(card) : card.threshold;
}

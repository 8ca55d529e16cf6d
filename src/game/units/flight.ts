/** Where a card that flies on Thrust is. Screens use this on a view. */

import { cardTmm } from '../../rules/card/move.ts';
import { type Altitude, stepsAbove } from '../../rules/unit/altitude.ts';
import type { Flight, Unit } from './unit.ts';

const onThrust = new WeakMap<Unit['card'], boolean>();

/** Every command of a Movement Phase asks this of every card, so each card is read once. */
export function fliesOnThrust({ card }: Pick<Unit, 'card'>): boolean {
  let flies = onThrust.get(card);
  if (flies === undefined) {
    flies = cardTmm(card) === null;
    onThrust.set(card, flies);
  }
  return flies;
}

/** As in this round's Combat. Until its move is marked, a unit stays as it was. Undefined when nobody has said. */
export function levelOf({ move, flight, washedTo }: Unit): Flight['level'] | undefined {
  return washedTo ?? (move?.landed ? 'landed' : (move?.altitude ?? flight?.level));
}

export function altitudeOf(unit: Unit): Altitude | undefined {
  const level = levelOf(unit);
  return level === 'landed' ? undefined : level;
}

export function isFlying(unit: Unit): boolean {
  return fliesOnThrust(unit) && levelOf(unit) !== 'landed';
}

/** The highest that it may fly in this round, when that is less than this `altitude`. */
export function ceilingBelow({ flight }: Unit, altitude: Altitude): Altitude | undefined {
  if (!flight?.capped || flight.level === 'landed') return undefined;
  return stepsAbove(altitude, flight.level) > 0 ? flight.level : undefined;
}

/** How it begins the next round. */
export function nextFlightOf(unit: Unit): Flight | undefined {
  const { descent } = unit;
  if (descent?.to && descent.to !== descent.from) return { level: descent.to, capped: true };
  const level = levelOf(unit);
  return level && fliesOnThrust(unit) ? { level } : undefined;
}

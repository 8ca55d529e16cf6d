/** Whether a formation can carry all its infantry at once. */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { Card } from '../card/card.ts';
import { undamaged } from '../card/condition.ts';
import { carry, isPassenger } from '../force/transport.ts';
import { remembering } from '../remember.ts';
import { DEFAULT_RULES } from '../switches.ts';
import type { CardUnit } from '../unit/facts.ts';

/** A Nova takes a few dozen tries. Beyond this many, the fullest seating found so far is the answer. */
const MOST_TRIES = 5000;

function fresh(card: Card): CardUnit {
  return { card, condition: undamaged() };
}

const mattersToSeating = remembering((special: string): boolean => {
  const abilities = abilitiesOf([special]);
  return Boolean(
    abilities.has('cargo') ||
      abilities.has('omni') ||
      abilities.find('clamp') ||
      abilities.find('infantryRoom'),
  );
});

const motivesOf = remembering((move: string) => move.replace(/[\d."]/g, ''));

/** Cards with the same key carry, and are carried, alike. */
export function seatingKey({ type, move, specials }: Card): string {
  return `${type} ${motivesOf(move)} ${specials.filter((special) => mattersToSeating(special))}`;
}

/** How many of the infantry are left on foot when the carriers take as many as they can. */
export function leftOnFoot(carrierCards: readonly Card[], infantry: readonly Card[]): number {
  const carriers = carrierCards.map((card) => ({ unit: fresh(card), aboard: [] as CardUnit[] }));
  const passengers = infantry.filter(isPassenger).map(fresh);
  let mostSeated = 0;
  let tries = 0;

  function seatFrom(next: number, seated: number): void {
    mostSeated = Math.max(mostSeated, seated);
    const passenger = passengers[next];
    const canDoBetter = (): boolean => seated + passengers.length - next > mostSeated && tries < MOST_TRIES;
    if (!passenger) return;
    const tried = new Set<string>();
    for (const { unit, aboard } of carriers) {
      if (!canDoBetter()) return;
      const state = [unit, ...aboard].map(({ card }) => seatingKey(card)).join('|');
      if (tried.has(state)) continue;
      tried.add(state);
      tries++;
      aboard.push(passenger);
      if (carry(unit, aboard, DEFAULT_RULES).allowed) seatFrom(next + 1, seated + 1);
      aboard.pop();
    }
    if (canDoBetter()) seatFrom(next + 1, seated);
  }

  seatFrom(0, 0);
  return infantry.length - mostSeated;
}

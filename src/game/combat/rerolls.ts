/** Rolls of an attack that were made a second time. The phone and the server both judge them here. */

import type { Roll } from '../damage/rolls.ts';
import {
  type ForceTable,
  forcedRerolls,
  ownRerolls,
  type RerollOffer,
  type RerollSource,
} from '../pilots/uses.ts';
import { isPieceParty, type Shot } from './shot.ts';

export interface Reroll {
  source: RerollSource;
  /** The place among the attack's rolls at which the second ones begin. */
  at: number;
  /** The first ones: all the rolls to hit, or one critical roll. */
  was: Roll[];
}

/** What the rolls so far end with, if that is something that can be rolled again. */
export function lastRerollable(
  rolls: readonly Roll[],
  toHitIsDue: boolean,
): Omit<Reroll, 'source'> | undefined {
  const last = rolls.at(-1);
  if (!last || toHitIsDue) return undefined;
  if (last.purpose === 'toHit') return { at: 0, was: [...rolls] };
  const isOnTarget = last.purpose === 'critical' && (last.subject ?? 'target') === 'target';
  return isOnTarget ? { at: rolls.length - 1, was: [last] } : undefined;
}

/**
 * Who could have these rolls made again, with what each has left after the attack's `earlier` rerolls. The attacker may
 * when they missed, and the target whatever they were. A second roll stands, so nobody may then.
 */
export function rerollOffers(
  table: ForceTable,
  { attacker, target }: Shot,
  { at, was }: Omit<Reroll, 'source'>,
  needs: number,
  earlier: readonly Reroll[],
): RerollOffer[] {
  if (earlier.some((made) => made.at === at)) return [];
  const missed = was.some(({ purpose, total }) => purpose === 'toHit' && total < needs);
  const offers = [
    ...(missed ? ownRerolls(table, attacker) : []),
    ...(isPieceParty(target) ? [] : forcedRerolls(table, target)),
  ];
  return offers.map((offer) => {
    const spent = earlier.filter(({ source }) => source === offer.source).length;
    return { ...offer, left: offer.left === null ? null : Math.max(0, offer.left - spent) };
  });
}

/** "a roll of 4", "a critical roll of 12". */
export function describeFirstRolls(was: readonly Roll[]): string {
  if (was.some(({ counted }) => counted)) return 'the rolls to hit';
  const kind = was.some(({ purpose }) => purpose === 'critical') ? 'critical roll' : 'roll';
  return `${was.length > 1 ? 'rolls' : `a ${kind}`} of ${was.map(({ total }) => total).join(' ')}`;
}

/** The end of an attack whose uses pay for a reroll. */
export function spenderOf({ attacker, target }: Shot, source: RerollSource): Shot['target'] {
  return source === 'Float Like a Butterfly' ? target : attacker;
}

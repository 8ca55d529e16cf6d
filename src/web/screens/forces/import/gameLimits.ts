import { type Context, createContext } from 'preact';
import { cardsInPlay, type Force, unitsOf } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { checkFormat, type FormatCheck } from '../../../../rules/format/check.ts';
import type { ForceFormat } from '../../../../rules/format/format.ts';

export interface Limits {
  format: ForceFormat;
  /** The cards that are in the game already, and count toward the same limits. */
  brought: readonly Card[];
}

/** The limits of the game that a force is being chosen for, if it has a format. */
export const GameLimits: Context<Limits | null> = createContext<Limits | null>(null);

export interface BuildCheck extends FormatCheck {
  format: ForceFormat;
  /** It counts cards that are in the game already. */
  shared: boolean;
}

function pointsLeft({ limit, points }: FormatCheck): number {
  return limit === undefined ? Number.MAX_SAFE_INTEGER : limit - points;
}

/** How a force that is being built stands against its own format or its game's, whichever is tighter. */
export function checkBuilding(force: Force, game: Limits | null): BuildCheck | undefined {
  const cards = cardsInPlay(unitsOf(force));
  const against = (format: ForceFormat, others: readonly Card[]): BuildCheck => ({
    ...checkFormat(format, [...others, ...cards], false),
    format,
    shared: others.length > 0,
  });
  const checks = force.format ? [against(force.format, [])] : [];
  // Only a part of a roster will be fielded, so the cards in the game take nothing from it.
  if (game) checks.push(against(game.format, game.format.fieldedPoints === undefined ? game.brought : []));
  return checks.sort(
    (one, other) => other.breaches.length - one.breaches.length || pointsLeft(one) - pointsLeft(other),
  )[0];
}

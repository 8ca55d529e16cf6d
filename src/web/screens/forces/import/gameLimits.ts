import { type Context, createContext } from 'preact';
import type { Card } from '../../../../rules/card/card.ts';
import type { ForceFormat } from '../../../../rules/format/format.ts';

export interface Limits {
  format: ForceFormat;
  /** The cards that are in the game already, and count toward the same limits. */
  brought: readonly Card[];
}

/** The limits of the game that a force is being chosen for, if it has a format. */
export const GameLimits: Context<Limits | null> = createContext<Limits | null>(null);

import type { SpentFields } from '../abilities/uses.ts';
import { type Card, tracksHeat } from './card.ts';

/** What critical hits and motive damage leave behind. */
export const EFFECTS = [
  'engine',
  'fireControl',
  'mp',
  'weapon',
  'crewStunned',
  'motiveMinor',
  'motiveMajor',
  'motiveImmobile',
  'destroyed',
  'thruster',
  'crewHit',
  'door',
] as const;

export type Effect = (typeof EFFECTS)[number];

/** What has happened to a unit. Its current Move, TMM and damage are derived from this and its card. */
export interface Condition extends SpentFields {
  lostArmor: number;
  lostStructure: number;
  /** 0 to 4; 4 is shut down. */
  heat: number;
  /** In the order received, which changes the result (p. 51). */
  effects: Effect[];
}

export function undamaged(): Condition {
  return { lostArmor: 0, lostStructure: 0, heat: 0, effects: [] };
}

/** As much of the damage and heat as this card can hold. */
export function fittedTo(card: Card, condition: Condition): Condition {
  return {
    ...condition,
    lostArmor: Math.min(card.armor, condition.lostArmor),
    lostStructure: Math.min(card.structure, condition.lostStructure),
    heat: tracksHeat(card.type) ? condition.heat : 0,
  };
}

import { PAGES } from '../pages.ts';
import { impossible, type Ruling, table } from '../working.ts';

export const MOVE_MODES = ['still', 'ground', 'minimum', 'sprint', 'jump', 'immobile'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

export interface MoveModeRow {
  label: string;
  text: string;
  /** On its own attacks, except infantry's. Null: it makes none. */
  ownAttacks: number | null;
  /** On attacks against it, besides TMM. */
  toHitIt: number;
  addsTmm: boolean;
}

export const MINIMUM_MOVE_INCHES = 2;

export const MOVEMENT = table<Record<MoveMode, MoveModeRow>>('Movement modes', PAGES.movement, {
  still: { label: 'Stood still', text: 'Less than 1".', ownAttacks: -1, toHitIt: 0, addsTmm: false },
  ground: { label: 'Ground', text: 'From 1" up to its Move.', ownAttacks: 0, toHitIt: 0, addsTmm: true },
  minimum: {
    label: 'Minimum move',
    text: `A mobile unit may always move ${MINIMUM_MOVE_INCHES}", whatever the terrain costs.`,
    ownAttacks: 0,
    toHitIt: 0,
    addsTmm: false,
  },
  sprint: {
    label: 'Sprint',
    text: 'Up to one and a half times its current ground Move, rounded up.',
    ownAttacks: null,
    toHitIt: 0,
    addsTmm: true,
  },
  jump: {
    label: 'Jump',
    text: 'Up to its jump Move. JMPS# makes it harder to hit, and JMPW# easier.',
    ownAttacks: 2,
    toHitIt: 1,
    addsTmm: true,
  },
  immobile: {
    label: 'Immobile',
    text: 'No Move of any kind left, shut down or stunned. Shut down or stunned, it makes no attack.',
    ownAttacks: -1,
    toHitIt: -4,
    addsTmm: false,
  },
});

export const MOVEMENT_NOTES = table('Moving', PAGES.movement, {
  infantry: 'Infantry take no modifier on their own attacks for standing still or jumping.',
  tmm: "A card's TMM follows from its first Move value. In play it is not looked up again: hits and heat change it directly.",
  costs: 'Terrain costs add up.',
  jumping:
    'A jump is a straight line that pays no terrain cost and clears heights up to half the jump Move. It cannot start in water 1" or deeper.',
  facing: 'Facing is free, and chosen at the end of the move.',
  otherUnits: 'A unit may pass through friends but not enemies, and may not end on another unit.',
});

export function sprintInches(groundInches: number): number {
  return Math.ceil(groundInches * 1.5);
}

/** A unit's current Move values, in inches. */
export interface Speeds {
  ground: number;
  jump: number;
}

/** How much Move a mode gives to spend. */
export function moveAllowance({ ground, jump }: Speeds, mode: MoveMode): Ruling<{ inches: number }> {
  if (mode === 'still' || mode === 'immobile') return { allowed: true, inches: 0 };
  if (ground === 0 && jump === 0) return impossible('immobile', 'This unit is immobile.');
  const inches = { ground, jump, minimum: MINIMUM_MOVE_INCHES, sprint: sprintInches(ground) }[mode];
  if (inches > 0) return { allowed: true, inches };
  return impossible('noMove', `This unit has no ${mode === 'jump' ? 'jump' : 'ground'} Move.`);
}

/** The best mode in which a mobile unit covers `inches` of ground that cost `cost`. Null when none does. */
export function modeFor(
  groundMove: number,
  cost: number,
  inches: number,
): 'ground' | 'minimum' | 'sprint' | null {
  if (cost <= groundMove) return 'ground';
  if (inches <= MINIMUM_MOVE_INCHES) return 'minimum';
  return cost <= sprintInches(groundMove) ? 'sprint' : null;
}

export interface Jump {
  inches: number;
  /** The highest thing on the way. */
  heightInches?: number;
  /** It starts in water 1" or deeper. */
  fromWater?: boolean;
}

export function checkJump(jumpMove: number, { inches, heightInches = 0, fromWater }: Jump): Ruling {
  if (jumpMove === 0) return impossible('noMove', 'This unit has no jump Move.');
  if (fromWater) return impossible('jumpFromWater', 'A jump cannot start in water 1" or deeper.');
  if (inches > jumpMove) return impossible('tooFar', `This unit jumps ${jumpMove}" at most.`);
  if (heightInches > jumpMove / 2) return impossible('tooHigh', `This unit clears ${jumpMove / 2}" at most.`);
  return { allowed: true };
}

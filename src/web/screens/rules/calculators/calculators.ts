import type { ComponentType } from 'preact';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { Critical } from './Critical.tsx';
import { MoveCost } from './MoveCost.tsx';
import { Physical } from './Physical.tsx';
import { ToHit } from './ToHit.tsx';

export interface Calculator {
  /** Its part of the path. */
  segment: string;
  title: string;
  hint: string;
  Screen: ComponentType<CalculatorProps>;
}

export const CALCULATORS: readonly Calculator[] = [
  { segment: 'to-hit', title: 'To-hit', hint: 'What do I need?', Screen: ToHit },
  { segment: 'physical', title: 'Physical attack', hint: 'Number and damage', Screen: Physical },
  { segment: 'critical', title: 'Critical hit', hint: 'And motive damage', Screen: Critical },
  { segment: 'move-cost', title: 'Move cost', hint: 'Through terrain', Screen: MoveCost },
];

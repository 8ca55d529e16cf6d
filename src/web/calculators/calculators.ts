import type { ComponentType } from 'preact';
import type { Weather } from '../../rules/fire/weather.ts';
import type { RuleSwitches } from '../../rules/switches.ts';

export interface CalculatorProps {
  rules: RuleSwitches;
  /** The game's. Without it, the player may set the weather of a shot. */
  weather?: Weather;
}

export interface Calculator {
  /** Its part of the path. */
  segment: string;
  title: string;
  hint: string;
  Screen: ComponentType<CalculatorProps>;
}

export const CALCULATORS: readonly Calculator[] = [];

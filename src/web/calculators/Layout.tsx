import type { ComponentChildren, JSX } from 'preact';
import type { Weather } from '../../rules/fire/weather.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import './calculators.css';

export interface CalculatorProps {
  rules: RuleSwitches;
  /** The game's. Without it, the player may set the weather of a shot. */
  weather?: Weather;
}

/** The answer stays on screen while the fields scroll under it. */
export function Layout({
  answer,
  children,
}: {
  answer: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="calculator">
      <div class="calculator-answer stack tight">{answer}</div>
      <div class="calculator-fields stack">{children}</div>
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import './calculators.css';

/** The answer stays on screen while the fields scroll under it. */
export function AnswerAndFields({
  answer,
  dice,
  children,
}: {
  answer: ComponentChildren;
  /** Last on a phone, and under the answer where there are two columns. */
  dice?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="calculator">
      <div class="calculator-answer stack tight">{answer}</div>
      <div class="calculator-fields stack">{children}</div>
      {dice && <div class="calculator-dice stack tight">{dice}</div>}
    </div>
  );
}

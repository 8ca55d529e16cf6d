import type { ComponentChildren, JSX } from 'preact';
import './calculators.css';

/** The answer stays on screen while the fields scroll under it. */
export function AnswerAndFields({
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

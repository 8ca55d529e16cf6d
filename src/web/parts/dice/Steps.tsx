import type { JSX } from 'preact';
import type { RollStep } from './rollSteps.ts';
import './steps.css';

/** The rolls so far, each with what it did. */
export function Steps({ steps }: { steps: readonly RollStep[] }): JSX.Element | null {
  if (steps.length === 0) return null;
  return (
    <ol class="stack tight" aria-label="Rolls" aria-live="polite">
      {steps.map(({ roll, modified, notes }, index) => (
        <li key={index} class="roll-step">
          {roll && <b class="roll-die">{roll.total}</b>}
          <div>
            {roll && (
              <p class="hint">
                {roll.label}
                {roll.subject === 'attacker' && ' on the attacker'}
                {modified && ` · ${modified.modifiers} = ${modified.total}`}
                {roll.byApp && ' · app dice'}
              </p>
            )}
            <p>{notes.join(' ')}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

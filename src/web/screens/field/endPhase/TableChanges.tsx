import type { JSX } from 'preact';
import { describeFieldChange } from '../../../../game/field/fires.ts';
import { useSession } from '../../../link/context.ts';
import { changesDue } from '../../../parts/field/selectors.ts';
import '../../../parts/field/field.css';

/** What the last End Phase leaves to do with markers and cotton wool. */
export function TableChanges(): JSX.Element | null {
  const { view } = useSession();
  const changes = changesDue(view);
  if (changes.length === 0) return null;
  return (
    <section class="panel sided stack tight table-changes" aria-label="Change on the table">
      <h2>Change on the table</h2>
      <ul aria-live="polite">
        {changes.map((line, index) => {
          const facts = view.field.settled.facts?.[index];
          if (!facts) return <li key={index}>{line}</li>;
          return (
            <li key={index}>
              <b>{facts.label}:</b> {describeFieldChange(facts)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

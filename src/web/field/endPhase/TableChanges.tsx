import type { JSX } from 'preact';
import { useSession } from '../../session/context.ts';
import { changesDue } from '../selectors.ts';
import '../field.css';

/** What the last End Phase leaves to do with markers and cotton wool. */
export function TableChanges(): JSX.Element | null {
  const changes = changesDue(useSession().view);
  if (changes.length === 0) return null;
  return (
    <section class="panel sided stack tight table-changes" aria-label="Change on the table">
      <h2>Change on the table</h2>
      <ul aria-live="polite">
        {changes.map((line, index) => {
          const cut = line.indexOf(': ') + 1;
          return (
            <li key={index}>
              <b>{line.slice(0, cut)}</b>
              {line.slice(cut)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

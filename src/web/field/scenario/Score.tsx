import type { JSX } from 'preact';
import { SideTag } from '../../kit/marks.tsx';
import { useSession } from '../../session/context.ts';
import { isScored } from '../selectors.ts';
import '../field.css';

/** Each side's victory points, to be read. Nothing until some have been given. */
export function Score(): JSX.Element | null {
  const { view } = useSession();
  if (!isScored(view)) return null;
  return (
    <ul class="score" aria-label="Victory points">
      {view.sides.map((side) => (
        <li key={side.id}>
          <SideTag side={side} /> <span class="figure">{view.field.victoryPoints[side.id] ?? 0} VP</span>
        </li>
      ))}
    </ul>
  );
}

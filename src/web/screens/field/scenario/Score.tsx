import type { JSX } from 'preact';
import { useSession } from '../../../link/context.ts';
import { isScored } from '../../../parts/field/selectors.ts';
import { SideTag } from '../../../parts/roster/marks.tsx';
import '../../../parts/field/field.css';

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

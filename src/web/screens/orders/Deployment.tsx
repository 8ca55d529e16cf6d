import type { JSX } from 'preact';
import type { SideView } from '../../../game/roster/view.ts';
import { useSession } from '../../link/context.ts';
import { SideTag } from '../../parts/roster/marks.tsx';
import { isSketched, Sketch } from '../../parts/sketch/Sketch.tsx';
import { placementOf } from './wording.ts';

/** Where these sides set up. */
export function Deployment({ sides }: { sides: readonly SideView[] }): JSX.Element {
  const { view } = useSession();
  return (
    <section class="panel stack tight" aria-label="Where to set up">
      <h2>Where to set up</h2>
      {sides.map((side) => (
        <p key={side.id}>
          <SideTag side={side} /> {placementOf(view, side)}
        </p>
      ))}
      {isSketched(view) && <Sketch />}
    </section>
  );
}

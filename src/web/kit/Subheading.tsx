import type { JSX } from 'preact';
import { BackButton } from './Page.tsx';

/** The title and the way back of a screen inside a tab. */
export function Subheading({ title, parent }: { title: string; parent: string }): JSX.Element {
  return (
    <div class="row subheading screen-only">
      <BackButton parent={parent} />
      <h2>{title}</h2>
    </div>
  );
}

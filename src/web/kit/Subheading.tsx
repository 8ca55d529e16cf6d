import type { JSX } from 'preact';
import { useTitle } from '../platform/title.ts';
import { BackButton } from './Page.tsx';

/** The title and the way back of a screen inside a tab. */
export function Subheading({ title, parent }: { title: string; parent: string }): JSX.Element {
  useTitle('detail', title);
  return (
    <div class="row subheading screen-only">
      <BackButton parent={parent} />
      <h2 data-screen-start>{title}</h2>
    </div>
  );
}

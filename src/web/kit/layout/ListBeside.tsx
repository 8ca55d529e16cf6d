import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isShowing, path } from '../../platform/router.ts';
import './listBeside.css';

/** A laptop, or a tablet on its side. It is in `em`, so that large text needs a wider screen. */
const ROOM_FOR_BOTH = matchMedia('screen and (min-width: 62em) and (min-height: 32em)');

const hasRoom = signal(ROOM_FOR_BOTH.matches);
ROOM_FOR_BOTH.addEventListener('change', ({ matches }) => {
  hasRoom.value = matches;
});

interface ListBesideProps {
  label: string;
  /** Its links take the place of the screen on show, so that Back leaves them all in one step. Without one, the item stands alone. */
  list: ComponentChildren;
  children: ComponentChildren;
}

function List({ label, list }: Omit<ListBesideProps, 'children'>): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  const links = (): HTMLAnchorElement[] => [...(ref.current?.querySelectorAll('a') ?? [])];
  useLayoutEffect(() => {
    for (const link of links()) link.ariaCurrent = isShowing(link) ? 'page' : null;
  });
  useLayoutEffect(() => {
    // Only the list is meant to scroll, so the page is put back.
    const top = scrollY;
    links().find(isShowing)?.scrollIntoView({ block: 'nearest' });
    scrollTo({ top });
  }, [path.value]);
  return (
    <aside ref={ref} class="stack screen-only" aria-label={label} data-replaces>
      {list}
    </aside>
  );
}

/** One item of a list, with the list beside it where the screen is wide enough. */
export function ListBeside({ label, list, children }: ListBesideProps): JSX.Element {
  return (
    <div class="list-beside">
      {hasRoom.value && list && <List label={label} list={list} />}
      <div class="stack">{children}</div>
    </div>
  );
}

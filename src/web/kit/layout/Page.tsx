import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { leave } from '../../platform/leaving.ts';
import { goBack } from '../../platform/router.ts';
import { useTitle } from '../../platform/title.ts';
import { Button } from '../buttons/Button.tsx';
import { classes } from '../classes.ts';
import { Mark } from '../display/Icon.tsx';

interface PageProps {
  title: string;
  /** Where Back leads when the page was opened directly. */
  parent: string;
  wide?: boolean;
  /** Shown at the end of the top bar. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function BackButton({ parent }: Pick<PageProps, 'parent'>): JSX.Element {
  return <Button kind="quiet" icon="back" label="Back" onClick={() => leave(null, () => goBack(parent))} />;
}

/** A screen with a title and a way back. */
export function Page({ title, parent, wide, aside, children }: PageProps): JSX.Element {
  useTitle('screen', title);
  return (
    <>
      <header ref={useHeightAs('--top-bar')} class="top-bar">
        <div class="row">
          <BackButton parent={parent} />
          <h1 class="grow">{title}</h1>
          {aside}
        </div>
      </header>
      <main class={classes('page stack', !wide && 'narrow')}>{children}</main>
    </>
  );
}

/** A whole screen that says one thing: loading, not found, gone wrong. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  useTitle('screen', title);
  return (
    <main class="page narrow stack centred">
      <Mark size={72} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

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

/** A ref for a bar at the screen's edge. Its height is kept in a CSS variable, for what must stay clear of it. */
export function useHeightAs(variable: '--top-bar' | '--dock'): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty(variable, `${ref.current?.offsetHeight}px`));
    if (ref.current) observer.observe(ref.current);
    return () => {
      observer.disconnect();
      style.removeProperty(variable);
    };
  }, [variable]);
  return ref;
}

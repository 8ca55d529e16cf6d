import type { ComponentChildren, JSX } from 'preact';
import { goBack } from '../platform/router.ts';
import { Button, classes } from './Button.tsx';
import { TwoLines } from './fields.tsx';
import { Icon, type IconName } from './Icon.tsx';
import { Mark } from './marks.tsx';

interface PageProps {
  title: string;
  /** Where Back leads when the page was opened directly. */
  parent: string;
  wide?: boolean;
  /** Shown at the end of the top bar. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen with a title and a way back. */
export function Page({ title, parent, wide, aside, children }: PageProps): JSX.Element {
  return (
    <>
      <header class="top-bar">
        <div class="row">
          <Button kind="quiet" icon="back" label="Back" onClick={() => goBack(parent)} />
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
  return (
    <main class="page narrow stack centred">
      <Mark size={72} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

interface MenuItemProps {
  icon: IconName;
  title: string;
  hint?: string;
  /** A path to go to, or something to do. */
  to: string | (() => unknown);
}

export function MenuItem({ icon, title, hint, to }: MenuItemProps): JSX.Element {
  const content = (
    <>
      <Icon name={icon} />
      <TwoLines title={title} hint={hint} />
    </>
  );
  return typeof to === 'string' ? (
    <a class="menu-item" href={to}>
      {content}
      <Icon name="forward" />
    </a>
  ) : (
    <button type="button" class="menu-item" onClick={to}>
      {content}
    </button>
  );
}

export function Banner(props: {
  text: ComponentChildren;
  bad?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={classes('banner', props.bad && 'bad')}>
      <p role="status">{props.text}</p>
      {props.children}
    </div>
  );
}

import type { JSX } from 'preact';
import { Icon, type IconName } from '../display/Icon.tsx';
import { TwoLines } from '../display/TwoLines.tsx';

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

import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../kit/display/Icon.tsx';

interface TickItemProps {
  title: string;
  on: boolean;
  /** At the end of the row. */
  aside?: ComponentChildren;
  onClick: () => void;
  /** Lines under the title. */
  children: ComponentChildren;
}

/** One choice in a list of choices that each need explaining. */
export function TickItem({ title, on, aside, onClick, children }: TickItemProps): JSX.Element {
  return (
    <button type="button" class="menu-item force-option" aria-pressed={on} onClick={onClick}>
      <span class="force-tick">{on && <Icon name="check" />}</span>
      <span class="two-lines">
        <strong dir="auto">{title}</strong>
        {children}
      </span>
      {aside}
    </button>
  );
}

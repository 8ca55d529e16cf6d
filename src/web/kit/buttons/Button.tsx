import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../classes.ts';
import { Icon, type IconName } from '../display/Icon.tsx';

interface Look {
  kind?: 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  /** What a screen reader calls it. Needed when there is only an icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

export interface ButtonProps extends Look {
  /** While a promise that it returns is pending, further taps are ignored. */
  onClick?: () => unknown;
  disabled?: boolean;
  /** Ignores taps, for the moment after its meaning has changed. */
  held?: boolean;
  /** Each of several quick taps counts, as on + or ▲. On any other button a double tap counts once. */
  repeats?: boolean;
  pressed?: boolean;
  submit?: boolean;
}

function classOf({ kind, children, class: extra }: Look): string {
  return classes('button', kind, children === undefined && 'bare-icon', extra);
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, children, onClick, disabled, pressed, submit } = props;
  const [busy, setBusy] = useState(false);
  const held = props.held || busy;
  const tap = (): void => {
    const result = held ? undefined : onClick?.();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void result.finally(() => setBusy(false));
  };
  return (
    <button
      type={submit && !held ? 'submit' : 'button'}
      class={classOf(props)}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={held || undefined}
      data-repeats={props.repeats}
      disabled={disabled}
      onClick={tap}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & { href: string; newTab?: boolean }): JSX.Element {
  return (
    <a
      class={classOf(props)}
      href={props.href}
      aria-label={props.label}
      target={props.newTab ? '_blank' : undefined}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}

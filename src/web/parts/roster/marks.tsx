import type { JSX } from 'preact';
import type { Identity } from '../../../game/roster/state.ts';
import { classes } from '../../kit/classes.ts';
import { sideStyle } from '../../kit/display/color.ts';

/** A side's name on its colour. */
export function SideTag({ side }: { side: Identity }): JSX.Element {
  return (
    <bdi class="side-tag" style={sideStyle(side)}>
      {side.name}
    </bdi>
  );
}

export function Hex({ side, hollow }: { side: { color: string }; hollow?: boolean }): JSX.Element {
  return (
    <svg
      class={classes('hex', hollow && 'hollow')}
      style={sideStyle(side)}
      viewBox="0 0 18 20"
      aria-hidden="true"
    >
      <path d="M9 1.2l7.8 4.4v8.8L9 18.8l-7.8-4.4V5.6z" />
    </svg>
  );
}

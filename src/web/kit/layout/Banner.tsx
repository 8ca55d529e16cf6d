import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../classes.ts';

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

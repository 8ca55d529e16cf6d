import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';

/** About as many letters as fit across a phone at the full size. */
const LONG_NAME = 12;

/** A name, as large as it can be without filling its card. */
export function TurnName({ name, crowded }: { name: string; crowded?: boolean }): JSX.Element {
  return <bdi class={classes('turn-name', (crowded || name.length > LONG_NAME) && 'crowded')}>{name}</bdi>;
}

import { outsideEvent } from '../event.ts';

export const clockEvents = {
  paused: outsideEvent({}),
  resumed: outsideEvent({}),
  /** A pause that reaches back to the action before it. */
  imported: outsideEvent({}),
};

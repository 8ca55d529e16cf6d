import { lancesOf } from '../lookup.ts';
import type { View } from '../view.ts';

/** Why this could be the last round. */
export function reasonToEnd(view: View): string | undefined {
  const [first, second] = view.sides.filter((side) => lancesOf(side) > 0);
  if (!first) return 'Nobody has anything left on the table.';
  if (!second) return `Only ${first.name} is left on the table.`;
  const { roundLimit } = view.settings;
  return roundLimit !== null && view.round >= roundLimit
    ? `The limit of round ${roundLimit} is reached.`
    : undefined;
}

import type { SupportState } from './support.ts';

/** Apart from the rest, since a phone needs it before it has any of the rules. */
export function isSupportInUse({ support }: SupportState): boolean {
  return Object.keys({ ...support.points, ...support.played }).length > 0;
}

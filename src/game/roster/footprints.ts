import { type Footprint, SUBJECT, secretOf } from '../engine/event.ts';

export function rosterEdit(changes: string[], reads: string[] = []): Footprint {
  return { changes, reads: [SUBJECT.phase, ...reads], joins: [SUBJECT.anyRoster] };
}

/** The subjects that say a side exists, and what its secret is. */
export function existenceOf(sideId: string): string[] {
  return [`${sideId}.exists`, secretOf(sideId)];
}

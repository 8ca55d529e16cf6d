/** The air-to-air engagements of this round. Screens use this on a view. */

import { reversed } from '../../rules/aerospace/control.ts';
import type { Position } from '../../rules/attack/air.ts';
import { type Party, partyId } from '../damage/party.ts';

/** Two units by their `partyId`, and where their Control Rolls have put the first. */
export interface Dogfight {
  attackerId: string;
  targetId: string;
  position: Position;
}

export interface DogfightsState {
  dogfights: Dogfight[];
}

/** It is apart from the card, so that hits on a fighter can still be undone one by one. */
export function dogfightSubject(...ids: [string, string]): string {
  return `${ids.toSorted().join('+')}.dogfight`;
}

/** Undefined until the two have rolled. */
export function positionOf(
  { dogfights }: DogfightsState,
  attacker: Party,
  target: Party,
): Position | undefined {
  const [own, other] = [partyId(attacker), partyId(target)];
  for (const { attackerId, targetId, position } of dogfights) {
    if (attackerId === own && targetId === other) return position;
    if (attackerId === other && targetId === own) return reversed(position);
  }
  return undefined;
}

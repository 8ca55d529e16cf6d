import { placeOf } from '../../../../game/engine/lookup.ts';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import type { View } from '../../../../game/view.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import type { Session } from '../../../link/session.ts';

export function openObjectives({ scenario }: View): ObjectiveView[] {
  return (scenario?.objectives ?? []).filter(({ secret }) => !secret);
}

export function toHold(objectives: readonly ObjectiveView[]): ObjectiveView[] {
  return objectives.filter(({ terms }) => terms.kind === 'hold');
}

/** The sides that this device plays for. */
export function mySideIds(session: Session): string[] {
  return myPlayerIds(session).map((playerId) => placeOf(session.view, playerId).side.id);
}

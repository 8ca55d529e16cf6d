import { unmovedOf } from '../engine/lookup.ts';
import { isMoving, type Stage } from '../engine/phases.ts';
import type { PlayerView, SideView } from '../roster/view.ts';
import type { Settings } from '../settings/settings.ts';
import type { View } from '../view.ts';

/** Whether the battle opens with a deployment. `plan` is the scenario's, if there is one. */
export function deploys(settings: Settings, plan: { deploys: boolean } | null | undefined): boolean {
  return settings.deployment ?? plan?.deploys ?? false;
}

/** Whether it matters which of a player's lances goes. */
export function isPartlyMoved(stage: Stage, player: PlayerView): boolean {
  return isMoving(stage) && player.unmoved > 0 && player.unmoved < player.lances;
}

/** The sides that wait out this pass. */
export function steplessSides({ sides, steplessIds }: View): SideView[] {
  return sides.filter((side) => steplessIds.includes(side.id) && unmovedOf(side) > 0);
}

import { shorten } from '../../../common/text.ts';
import type { Force } from '../../../forces/force.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { markedOf } from '../../../game/units/status.ts';
import { unitsIn } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { fittedTo } from '../../../rules/card/condition.ts';

/** A player's cards as a force, with pending damage counted as taken. */
export function forceOf(view: View, player: PlayerView): Force {
  return {
    name: shorten(`${player.name} in ${view.settings.name}`, LIMITS.nameLength),
    lances: player.force.map((lance) => ({
      name: lance.name,
      units: unitsIn(view, [lance]).map((unit) => {
        const { card, nickname, pilot } = unit;
        return { card, condition: fittedTo(unit.card, markedOf(unit)), nickname, pilot };
      }),
    })),
  };
}

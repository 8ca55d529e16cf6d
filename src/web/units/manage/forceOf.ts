import type { Force } from '../../../forces/force.ts';
import { shorten } from '../../../forces/text.ts';
import { LIMITS } from '../../../game/limits.ts';
import { markedOf, withinCard } from '../../../game/units/status.ts';
import { unitsIn } from '../../../game/units/unit.ts';
import type { PlayerView, View } from '../../../game/view.ts';

/** A player's cards as a force, with pending damage counted as taken. */
export function forceOf(view: View, player: PlayerView): Force {
  return {
    name: shorten(`${player.name} in ${view.settings.name}`, LIMITS.nameLength),
    lances: player.force.map((lance) => ({
      name: lance.name,
      units: unitsIn(view, [lance]).map((unit) => {
        const { card, nickname, pilot } = unit;
        return { card, condition: withinCard(unit, markedOf(unit)), nickname, pilot };
      }),
    })),
  };
}

/** A player's cards as a force that can be brought to another battle. */

import { shorten } from '../../../../common/text.ts';
import type { Force } from '../../../../forces/force.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import type { PlayerView } from '../../../../game/roster/view.ts';
import { forecastOf, markedOf } from '../../../../game/units/status.ts';
import { crewOf, organisationOf, type Unit, unitsIn } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { type Condition, fittedTo } from '../../../../rules/card/condition.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { withinScale } from '../../../../rules/unit/heat.ts';

/** Pending damage and heat count as taken. A stun lasts for one round, so it stays behind. */
function conditionCarried(unit: Unit, rules: RuleSwitches): Condition {
  const marked = markedOf(unit);
  const heatIsPending = unit.combat && !unit.conditionInCombat;
  const carried = fittedTo(unit.card, {
    ...marked,
    heat: heatIsPending ? forecastOf(unit, rules).heat.total : marked.heat,
    effects: marked.effects.filter((effect) => effect !== 'crewStunned'),
  });
  return withinScale(carried, unit.abilities);
}

export function forceOf(view: View, player: PlayerView): Force {
  return {
    name: shorten(`${player.name} in ${view.settings.name}`, LIMITS.nameLength),
    lances: player.force.map((lance) => ({
      name: lance.name,
      ...organisationOf(lance),
      units: unitsIn(view, [lance]).map((unit) => {
        const { card, nickname, pilot } = unit;
        return {
          card,
          condition: conditionCarried(unit, view.settings.rules),
          nickname,
          pilot,
          ...crewOf(unit),
        };
      }),
    })),
  };
}

/** Which cards are offered as the spotter of indirect fire. */

import type { TargetParty } from '../../../../game/combat/shot.ts';
import { targetIdOf } from '../../../../game/combat/shotsMade.ts';
import { spotterWarnings, spottingOf } from '../../../../game/combat/spotting.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { combatantOf, standingUnits } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import { canSpot } from '../../../../rules/attack/support.ts';
import { familyOf } from '../../../../rules/card/card.ts';
import { ownerOf, partyKey } from '../parties.ts';

function spots(view: View, { id: unitId }: Unit, target: TargetParty): boolean {
  const spotted = spottingOf(view, { unitId })?.targetId;
  return spotted !== undefined && spotted === targetIdOf(target);
}

/** The attacker's friends that are fit to spot, the likeliest first. */
export function spottersFor(view: View, attacker: Party, target: TargetParty): Unit[] {
  const owner = ownerOf(view, attacker);
  const friends = (owner?.side.players ?? []).flatMap((player) =>
    standingUnits(view, player.force).map((unit) => ({ unit, isOwn: player === owner?.player })),
  );
  const rank = ({ unit, isOwn }: (typeof friends)[number]): number => {
    const isFree = spotterWarnings(view, { unitId: unit.id }, targetIdOf(target)).length === 0;
    const isScout = familyOf(unit.card.type) === 'infantry' || abilitiesOf(unit.card.specials).has('recon');
    return [spots(view, unit, target), isFree, isOwn, isScout].reduce(
      (total, yes) => 2 * total + Number(yes),
      0,
    );
  };
  return friends
    .filter(
      ({ unit }) => unit.id !== partyKey(attacker) && canSpot(combatantOf(unit), view.settings.rules).allowed,
    )
    .map((friend) => ({ unit: friend.unit, rank: rank(friend) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ unit }) => unit);
}

/** The friend that spots this target already, for another unit's fire. */
export function spotterOn(view: View, attacker: Party, target: TargetParty): Party | undefined {
  if (Object.keys(view.spotters).length === 0) return undefined;
  const unit = spottersFor(view, attacker, target).find((each) => spots(view, each, target));
  return unit && { unitId: unit.id };
}

/** Marking a hit on the riders that took it in their carrier's place. */

import { riderSubject } from '../../rules/attack/riders.ts';
import type { Harm } from '../../rules/damage/resolve.ts';
import { must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { ridersOf } from '../units/aboard.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { findUnit, unitLabel } from '../units/unit.ts';
import { endOf, inflict, isKill, notify, oweRolls, type Participant } from './harm.ts';
import { type Rolled, withoutRolls } from './owed.ts';

/** It comes before the carrier's own harm, which may set the riders down. `harms` is in the order of `ridersOf`. */
export function inflictOnRiders(
  play: Play,
  attacker: Participant,
  carrier: Participant,
  harms: readonly (Harm | null)[] | undefined,
  { used, lacking }: Pick<Rolled<unknown>, 'used' | 'lacking'>,
  carrierSubject?: string,
): void {
  for (const [index, unit] of (carrier.unit ? ridersOf(play.battle, carrier.unit.id) : []).entries()) {
    play.read(unit.id);
    const rolled = harms?.[index];
    if (!rolled) continue;
    const subject = riderSubject(index, carrierSubject);
    const harm = lacking.includes(subject) ? withoutRolls(rolled) : rolled;
    const rider = { ...must(findUnit(play.battle, unit.id), 'a unit'), label: unitLabel(unit) };
    const { damage } = harm;
    play.emit({
      type: 'riderHit',
      attacker: endOf(attacker),
      target: endOf(rider),
      damage,
      kill: isKill(play, rider, harm),
    });
    play.remark([`its rider ${rider.label} takes ${damage}`, ...describeHarm(harmFacts(harm))].join(', '));
    inflict(play, rider, harm, { key: 'attack', by: attacker.label });
    notify(play, rider.player.id, { key: 'hit', by: attacker.label, damage, heat: 0 }, unit.id);
    if (lacking.includes(subject)) oweRolls(play, subject, rider, harm, used, attacker);
  }
}

/** What an attack spends of the two pilots' counted abilities. */

import { conflict, malformed, type Refusal } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import { engage } from '../../rules/attack/attack.ts';
import type { Battle } from '../battle.ts';
import type { Participant } from '../damage/harm.ts';
import type { Roll } from '../damage/rolls.ts';
import type { Play } from '../engine/play.ts';
import { PILOT_OPTIONS } from '../pilots/events.ts';
import { usesLeftOf } from '../pilots/uses.ts';
import { bonusSubject } from '../units/events.ts';
import { findUnit, formationLanceOf } from '../units/unit.ts';
import { describeFirstRolls, type Reroll, rerollOffers, spenderOf } from './rerolls.ts';
import type { Aimed, Shot } from './shot.ts';
import { isSecondHalf } from './shotsMade.ts';

/** Notes that the outcome went by the options, and by who held the bonuses of these units' lances. */
export function readAbilities(play: Play, ...ends: (Participant | undefined)[]): void {
  for (const end of ends) {
    const place = end?.unit && findUnit(play.battle, end.unit.id);
    if (!place) continue;
    const lance = formationLanceOf(play.battle, place);
    if (lance.formation || place.unit.abilities) play.read(...PILOT_OPTIONS, bonusSubject(lance.id));
  }
}

/** Spends the counted abilities that the attacker has called on. */
export function spendDeclared(play: Play, { unit, label }: Participant, aimed: Aimed): Refusal | undefined {
  if (!unit || !aimed.attack.using) return undefined;
  if (aimed.attack.overheat && unit.combat?.overheat && isSecondHalf(play.battle, unit.id, aimed.attack))
    return conflict('overheatSpent', 'Overheat goes on only one of the two attacks, and the first had it.');
  const shot = engage(aimed.attacker, aimed.target, aimed.attack, play.battle.settings.rules);
  for (const ability of shot.attackerPilot.list) {
    const { title, hooks } = ability;
    if (hooks?.asks?.of !== 'attacker' || !shot.attackerPilot.chose(title, shot)) continue;
    const uses = usesLeftOf(unit, ability, play.battle.round);
    if (uses?.left === 0) return conflict('noUses', `${label} has no use of its ${title} left.`);
    if (uses) play.emit({ type: 'pilotUseSpent', unitId: unit.id, of: title, by: 1 });
    play.remark(`it used ${title}`);
  }
  return undefined;
}

function refuseShape({ at, was }: Reroll): Refusal | undefined {
  const isToHit = at === 0 && was.every(({ purpose }) => purpose === 'toHit');
  return isToHit || (was.length === 1 && was[0]?.purpose === 'critical')
    ? undefined
    : malformed('rerolls: only the rolls to hit, at 0, or one critical roll can be made again.');
}

/** Spends the use for one reroll, and returns what the log says of it. `before` is the battle before the attack's `earlier` ones. */
export function spendReroll(
  play: Play,
  shot: Shot,
  reroll: Reroll,
  { before, needs, earlier }: { before: Battle; needs: number; earlier: readonly Reroll[] },
): string | Refusal {
  const { source, was } = reroll;
  const offer = rerollOffers(before, shot, reroll, needs, earlier).find((each) => each.source === source);
  if (!offer)
    return conflict(
      'noReroll',
      'That roll cannot be made again: the unit has no such reroll for it, or it is a second roll.',
    );
  if (offer.left === 0) return conflict('noUses', `This unit has no ${offer.label} reroll left.`);
  const spender = spenderOf(shot, source);
  if ('unitId' in spender) play.emit({ type: 'pilotUseSpent', unitId: spender.unitId, of: source, by: 1 });
  const rest = offer.left === null ? '' : `, ${count(offer.left - 1, 'reroll')} left`;
  return `${offer.label} rerolled ${describeFirstRolls(was)}${rest}`;
}

/** Spends a use for each reroll. One whose roll is no longer due, since an earlier attack was undone, costs nothing. */
export function spendRerolls(
  play: Play,
  shot: Shot,
  rerolls: readonly Reroll[],
  { used, needs }: { used: readonly Roll[]; needs: number },
): Refusal | undefined {
  const before = play.battle;
  const earlier: Reroll[] = [];
  for (const reroll of rerolls) {
    const misshapen = refuseShape(reroll);
    if (misshapen) return misshapen;
    if (used[reroll.at]?.purpose !== reroll.was[0]?.purpose) continue;
    const spent = spendReroll(play, shot, reroll, { before, needs, earlier });
    if (typeof spent !== 'string') return spent;
    play.remark(spent);
    earlier.push(reroll);
  }
  return undefined;
}

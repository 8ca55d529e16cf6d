/** What the pilots of both units bring to an attack. */

import type { Pilot } from '../pilots/pilot.ts';
import type { PilotAbilityTitle } from '../pilots/table.ts';
import { isMarked, UNIT_MARKERS } from '../unit/markers.ts';
import { adjust, type Part, part, sum, type Working } from '../working.ts';
import { AIR_RANGES } from './airNumber.ts';
import type { Engagement, RangeBand } from './attack.ts';
import { bandAimedBy } from './support.ts';

/** What a pilot makes of the usual modifier of a band. Halving comes before what adds or takes away (p. 98). */
export function pilotRangeParts(
  pilot: Pilot,
  band: RangeBand | 'extreme',
  usual: number,
  direct = true,
): Part[] {
  const halvingFirst = pilot.list.toSorted((a, b) => Number(!!a.picks) - Number(!!b.picks));
  return halvingFirst
    .filter(({ hooks }) => direct || !hooks?.directFireOnly)
    .reduce(
      (before, { title, pick, hooks }) =>
        adjust(before, title, hooks?.range?.(before.total, band, pick) ?? before.total),
      sum(part('Range', usual)),
    )
    .parts.slice(1);
}

export function rangeSkillParts(engagement: Engagement): Part[] {
  const { attackerPilot, physical, artillery, kind } = engagement;
  const band = attackerPilot.list.length > 0 && !physical && artillery !== 'gun' && bandAimedBy(engagement);
  if (!band) return [];
  return pilotRangeParts(attackerPilot, band, AIR_RANGES[band].modifier, kind !== 'indirect' && !artillery);
}

/** What the attacker's pilot takes off the modifiers for weather and darkness. */
export function weatherSkillParts(
  { attackerPilot }: Engagement,
  weather: Part[],
  darkness: Part | null,
): Part[] {
  const nightSight = darkness && attackerPilot.with('nightSight');
  const felt = darkness && !nightSight ? [...weather, darkness] : weather;
  const eased = attackerPilot.list.filter(({ hooks, pick = '' }) =>
    felt.some(({ label, value }) => value > 0 && hooks?.atHomeIn?.[pick]?.includes(label)),
  );
  return [
    ...(nightSight ? [part(nightSight.title, -darkness.value)] : []),
    ...eased.map(({ title }) => part(title, -1)),
  ];
}

export function pilotToHitParts(engagement: Engagement): Part[] {
  const { attacker, attack, attackerPilot, targetPilot } = engagement;
  const cowed = attack.atIntimidator === true && isMarked(attacker, 'intimidated');
  return [
    ...attackerPilot.parts('toHit', engagement),
    ...targetPilot.parts('toHitIt', engagement),
    ...(cowed ? [part(UNIT_MARKERS.rows.intimidated.label, 1)] : []),
  ];
}

/** The attacker's halvings, each rounded down and to 1 at the least. They come before all that adds (p. 51). */
export function halvedByPilot(damage: Working, engagement: Engagement): Working {
  const { attackerPilot: pilot, glancing } = engagement;
  const halvings = pilot.list.filter(
    (ability) =>
      ability.hooks?.halvesDamage?.(engagement, pilot.chose(ability.title, engagement)) ||
      (glancing && ability === pilot.with('glancingHit')),
  );
  return halvings.reduce(
    (before, { title }) => (before.total > 1 ? adjust(before, title, Math.floor(before.total / 2)) : before),
    damage,
  );
}

/** The abilities that earn a critical roll each, for a hit that beat its target number by `margin`. */
export function pilotCriticals(engagement: Engagement, margin: number): PilotAbilityTitle[] {
  const { attackerPilot: pilot } = engagement;
  return pilot.list.flatMap(({ title, hooks }) => {
    const from = hooks?.criticalFrom?.(engagement, pilot.chose(title, engagement)) ?? null;
    return from !== null && margin >= from ? title : [];
  });
}

export interface PilotQuestion {
  title: PilotAbilityTitle;
  of: 'attacker' | 'target';
  label: string;
}

/** The questions that the two pilots put in this attack. A yes goes into the attack's `using`. */
export function pilotQuestions(engagement: Engagement): PilotQuestion[] {
  const askedOf = (of: PilotQuestion['of'], pilot: Pilot): PilotQuestion[] =>
    pilot.list.flatMap(({ title, hooks }) =>
      hooks?.asks?.of === of && hooks.asks.when(engagement) ? { title, of, label: hooks.asks.label } : [],
    );
  return [...askedOf('attacker', engagement.attackerPilot), ...askedOf('target', engagement.targetPilot)];
}

import { z } from 'zod';
import { RANGE_BANDS, RANGES } from '../../src/rules/attack/attack.ts';
import { pilotRangeParts } from '../../src/rules/attack/pilots.ts';
import { TAUNT_KINDS, tauntNumber } from '../../src/rules/attack/taunts.ts';
import { pilotWarnings } from '../../src/rules/pilots/limits.ts';
import { pilotOf } from '../../src/rules/pilots/pilot.ts';
import { PILOT_ABILITY_NAMES } from '../../src/rules/pilots/table.ts';
import { pavedMove } from '../../src/rules/unit/mobility.ts';
import { statusOf } from '../../src/rules/unit/status.ts';
import { part, sum } from '../../src/rules/working.ts';
import { unit } from './given.ts';
import { type Kind, kind } from './kind.ts';

/** No attack reaches Extreme range on a ground table, so the engine's table of ranges has no such row. */
const EXTREME_MODIFIER = 6;

export const PILOT_KINDS: Record<string, Kind> = {
  pilotLimits: kind(z.strictObject({ unit, abilities: z.array(z.enum(PILOT_ABILITY_NAMES)) }), (given) => {
    const warnings = pilotWarnings(given.unit.card, given.abilities).map(({ code }) => code);
    return { legal: warnings.length === 0, warnings };
  }),
  rangeModifiers: kind(z.strictObject({ unit }), (given) => ({
    modifiers: [...RANGE_BANDS, 'extreme' as const].map((band) => {
      const usual = band === 'extreme' ? EXTREME_MODIFIER : RANGES.rows[band].modifier;
      return sum(part('Range', usual), ...pilotRangeParts(pilotOf(given.unit), band, usual)).total;
    }),
  })),
  pavedMove: kind(z.strictObject({ unit }), (given, rules) => ({
    ground: null,
    sprint: null,
    ...pavedMove(statusOf(given.unit, rules)),
  })),
  taunt: kind(z.strictObject({ kind: z.enum(TAUNT_KINDS), attacker: unit, target: unit }), (given, rules) => {
    const number = tauntNumber(given.kind, given.attacker, given.target, rules);
    return { allowed: number.allowed, targetNumber: number.allowed ? number.total : null };
  }),
};

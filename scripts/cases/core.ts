import { z } from 'zod';
import { type Engagement, engage } from '../../src/rules/attack/attack.ts';
import { type Luck, nearMissStrike, type Strike } from '../../src/rules/attack/hit.ts';
import { causeOf } from '../../src/rules/attack/resolve.ts';
import { aim } from '../../src/rules/attack/targetNumber.ts';
import { nearMissBy } from '../../src/rules/attack/verdict.ts';
import { markCritical, markDamage } from '../../src/rules/damage/marks.ts';
import { factorAfter } from '../../src/rules/fire/terrain.ts';
import {
  endPhase,
  factsOf,
  hitDamage,
  motiveDamage,
  moveCost,
  movePasses,
  pointsForSkill,
  printDamage,
  type RuleSwitches,
  statusOf,
  targetNumber,
} from '../../src/rules/index.ts';
import { sum } from '../../src/rules/working.ts';
import { count, engagement, flag, inches, twoDice, unit } from './given.ts';
import { type Kind, kind } from './kind.ts';

const terrain = z
  .enum(['woods', 'ultraHeavyWoods', 'rough', 'rubble', 'shallowWater', 'deepWater', 'sand', 'unpaved'])
  .transform((name) => (name === 'woods' ? 'lightWoods' : name));

const unitRolls = z.strictObject({ unit, roll: twoDice });

function miss(shot: Engagement, missedBy: number, luck: Luck): Strike {
  const number = aim(shot);
  const near = number.allowed && nearMissBy(shot, number.total, missedBy);
  return near ? nearMissStrike(shot, near, luck) : { damage: sum(), heat: sum() };
}

function hit(
  { attacker, target, attack }: z.output<typeof engagement>,
  rules: RuleSwitches,
): Record<string, unknown> {
  const { natural12, minimalRoll, missedBy } = attack;
  const shot = engage(attacker, target, attack.facts, rules);
  const onHit = hitDamage(attacker, target, attack.facts, rules, { minimalRoll });
  const { damage, heat } = missedBy ? miss(shot, missedBy, { minimalRoll }) : onHit;
  const dealt = {
    damage: damage.total,
    heat: heat.total,
    selfDamage: onHit[missedBy ? 'selfDamageOnMiss' : 'selfDamage'].total,
  };
  if ('cf' in target) {
    const cf = factorAfter(target.cf, damage.total);
    return { ...dealt, armor: null, structure: null, cf, destroyed: cf === 0, critRolls: 0, motiveRolls: 0 };
  }
  const marked = markDamage(
    target,
    damage.total,
    { ...causeOf(shot, missedBy ? null : attack.margin), natural12 },
    rules,
  );
  const { armor, structure, destroyed } = statusOf({ card: target.card, condition: marked.condition }, rules);
  const rolls = { critRolls: marked.criticalRolls.total, motiveRolls: marked.motiveRolls };
  return { ...dealt, armor, structure, cf: null, destroyed, ...rolls };
}

export const CORE_KINDS: Record<string, Kind> = {
  moveOrder: kind(z.strictObject({ counts: z.array(count), frontLoaded: flag }), (given) => ({
    passes: movePasses(given.counts, given.frontLoaded ?? false),
  })),
  points: kind(z.strictObject({ base: count, skill: count }), (given) => ({
    points: pointsForSkill(given.base, given.skill),
  })),
  status: kind(z.strictObject({ unit }), (given, rules) => {
    const { ground, jump, sprint, tmm, damage, specials, immobile, destroyed, crippled } = statusOf(
      given.unit,
      rules,
    );
    const printed = { damage: printDamage(damage), specials: specials.join(',') };
    return {
      ground: ground.total,
      jump: jump.total,
      sprint,
      tmm: tmm.total,
      ...printed,
      immobile,
      destroyed,
      crippled,
    };
  }),
  moveCost: kind(
    z.strictObject({ unit, inches, terrain: z.array(terrain), climbInches: z.number().optional() }),
    (given, rules) => {
      const cost = moveCost(given.unit, given, rules);
      return { allowed: cost.allowed, cost: cost.allowed ? cost.total : null };
    },
  ),
  targetNumber: kind(engagement, ({ attacker, target, attack }, rules) => {
    const number = targetNumber(attacker, target, attack.facts, rules);
    if (!number.allowed) return { allowed: false, targetNumber: null, automatic: null };
    return { allowed: true, targetNumber: number.total, automatic: number.automatic };
  }),
  hit: kind(engagement, hit),
  crit: kind(unitRolls.extend({ attacker: unit.optional() }), (given, rules) => {
    const { critical, furtherRolls, destroyed } = markCritical(given.unit, given.roll, rules, {
      attackerSpecials: given.attacker?.card.specials,
    });
    return {
      roll: critical.roll.total,
      result: critical.result,
      extraDamage: critical.extraDamage,
      furtherRolls,
      destroyed,
    };
  }),
  motive: kind(unitRolls, (given, rules) => ({
    result: motiveDamage(factsOf(given.unit, rules), given.roll).result,
  })),
  endHeat: kind(
    z.strictObject({
      unit,
      fired: z.boolean(),
      overheat: count.optional(),
      inWater: flag,
      weaponHeat: count.optional(),
      inFire: flag,
      runHot: flag,
      engineRoll: twoDice.optional(),
    }),
    (given, rules) => {
      const { heat, armor, destroyed } = endPhase(given.unit, given, rules).status;
      return { heat, armor, destroyed };
    },
  ),
};

/** The kinds of case for what flies. */
import { z } from 'zod';
import { BOMB_NAMES, checkLoad } from '../../src/rules/aerospace/bombs.ts';
import { controlNumber, resolveDescent, resolveEngagement } from '../../src/rules/aerospace/control.ts';
import { aimBomb, aimStrafe, strafeNumber } from '../../src/rules/aerospace/runs.ts';
import { areaStrike } from '../../src/rules/area/resolve.ts';
import { currentMove } from '../../src/rules/force/transport.ts';
import { factsOf } from '../../src/rules/index.ts';
import { attack, engagement, flag, twoDice, unit } from './given.ts';
import { type Kind, kind } from './kind.ts';
import { land, landing } from './support.ts';

const bomb = z.enum(BOMB_NAMES);

const strafe = kind(engagement, ({ attacker, target, attack: { facts } }, rules) => {
  const [run, number] = [aimStrafe(attacker, facts, rules), strafeNumber(attacker, target, facts, rules)];
  if (!run.allowed || !number.allowed)
    return { allowed: false, targetNumber: null, damage: null, heat: null };
  const { damage, heat } = areaStrike(run.weapon, { target }, run.damage.total, rules);
  return { allowed: true, targetNumber: number.total, damage: damage.total, heat: heat.total };
});

export const AEROSPACE_KINDS: Record<string, Kind> = {
  flight: kind(z.strictObject({ unit }), (given, rules) => ({
    thrust: currentMove(given.unit, rules).ground.total,
    threshold: factsOf(given.unit, rules).threshold ?? null,
  })),
  bombLoad: kind(z.strictObject({ unit, bombs: z.array(bomb) }), (given, rules) => ({
    allowed: checkLoad(given.unit.card, given.bombs, rules).allowed,
  })),
  bombing: kind(
    z.strictObject({
      attacker: unit,
      bomb: bomb.default('highExplosive'),
      marked: flag,
      attack: attack.prefault({}),
      ...landing,
    }),
    (given, rules) => {
      const aimed = aimBomb(given.attacker, { ...given, attack: given.attack.facts }, rules);
      return aimed.allowed ? land(aimed, given, rules) : { allowed: false, targetNumber: null };
    },
  ),
  engagement: kind(
    z.strictObject({ attacker: unit, target: unit, rolls: z.array(twoDice) }),
    ({ attacker, target, rolls }, rules) => {
      const progress = resolveEngagement(attacker, target, rules, rolls);
      return {
        needs: [attacker, target].map((each) => controlNumber(factsOf(each, rules), 'engagement').total),
        position: progress.allowed && progress.done ? progress.outcome : null,
      };
    },
  ),
  controlRoll: kind(
    z.strictObject({
      unit,
      cause: z.enum(['endPhase', 'falling', 'wash']).default('endPhase'),
      roll: twoDice.optional(),
    }),
    (given, rules) => {
      const progress = resolveDescent(given.unit, given.cause, rules, given.roll ? [given.roll] : []);
      if (!progress.allowed || !progress.done) return {};
      const { number, to } = progress.outcome;
      return { needs: number?.total ?? null, altitude: to, destroyed: to === null };
    },
  ),
};

const strafing = z.looseObject({ attack: z.looseObject({ kind: z.literal('strafe') }) });

/** Lets `targetNumber` and `hit` take an attack of the kind `strafe`. */
export function withStrafing(kinds: Record<string, Kind>): Record<string, Kind> {
  const extended = Object.entries(kinds).map(([name, usual]): [string, Kind] => [
    name,
    (given, rules) => {
      const run = ['targetNumber', 'hit'].includes(name) && strafing.safeParse(given).data;
      return run ? strafe({ ...run, attack: { ...run.attack, kind: 'weapon' } }, rules) : usual(given, rules);
    },
  ]);
  return Object.fromEntries(extended);
}

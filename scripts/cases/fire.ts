import { z } from 'zod';
import { densityOver } from '../../src/rules/fire/fire.ts';
import { clearWoods } from '../../src/rules/fire/terrain.ts';
import { crewKindOf, firefightingSucceeds } from '../../src/rules/fire/units.ts';
import {
  accidentRollDue,
  blastPutsOut,
  defaultFactor,
  FIELD_CONDITIONS,
  FIRE_PATHS,
  type Field,
  type Fire,
  fireEffect,
  type IgnitionNumber,
  ignitionNumber,
  isBurning,
  lightFire,
  type RuleSwitches,
  type Ruling,
  resolveFires,
  rollTheRest,
  spreadNumber,
  TERRAINS,
} from '../../src/rules/index.ts';
import { count, flag, inches, twoDice, unit, windForce } from './given.ts';
import { type Kind, kind } from './kind.ts';

const terrain = z.enum(TERRAINS);

const burnGiven = z.strictObject({
  terrain,
  tf: count.optional(),
  inferno: flag,
  windForce,
  rounds: count,
  dissipationRolls: z.record(z.string().regex(/^\d+$/), twoDice).default({}),
});

function target(number: Ruling<IgnitionNumber>): Record<string, unknown> {
  if (!number.allowed) return { target: 'impossible' };
  return { target: number.automatic ? 'automatic' : number.total };
}

function endRound(field: Field, round: number, roll: number, rules: RuleSwitches): Field {
  const dice = rollTheRest(
    (soFar) => resolveFires(field, { round }, rules, soFar),
    () => roll,
  );
  const progress = resolveFires(field, { round }, rules, dice);
  if (!progress.allowed || !progress.done) throw new Error(`The End Phase of round ${round} did not finish.`);
  return progress.outcome.field;
}

function burn(given: z.output<typeof burnGiven>, rules: RuleSwitches): Record<string, unknown> {
  const piece = { terrain: given.terrain, tf: given.tf ?? defaultFactor(given.terrain) };
  const wind = { direction: 'north', force: given.windForce } as const;
  let field: Field = { wind, fires: [lightFire('fire', piece, 1, given.inferno)], clouds: [] };
  const rounds: Fire[] = [];
  for (let round = 1; round <= given.rounds; round++) {
    field = endRound(field, round, given.dissipationRolls[round] ?? 2, rules);
    rounds.push(...field.fires);
  }
  return {
    tf: rounds.map(({ tf }) => tf),
    burning: rounds.map(isBurning),
    smoke: rounds.map(({ smoke }) => smoke?.density ?? 'none'),
    overFire: rounds.map((fire) => densityOver(fire) ?? 'none'),
    trail: rounds.map(({ smoke }) => smoke?.trailInches ?? 0),
    becomes: rounds.find((fire) => fire.terrain !== given.terrain)?.terrain ?? null,
  };
}

export const FIRE_KINDS: Record<string, Kind> = {
  accident: kind(
    z.strictObject({ missedBy: count.optional(), partialCover: flag, areaEffect: flag }),
    (given) => ({
      roll: accidentRollDue(given),
    }),
  ),
  ignition: kind(
    z.strictObject({
      terrain,
      deliberate: z.boolean(),
      heatWeapon: flag,
      indirect: flag,
      inferno: flag,
      windForce,
      conditions: z.array(z.enum(FIELD_CONDITIONS)).optional(),
    }),
    (given) => target(ignitionNumber(given)),
  ),
  spread: kind(z.strictObject({ terrain, windForce, gapInches: inches.optional() }), (given) =>
    target(spreadNumber(given)),
  ),
  burn: kind(burnGiven, burn),
  fireEffect: kind(
    z.strictObject({ unit, path: z.enum(FIRE_PATHS), contactInches: inches.optional() }),
    (given, rules) => {
      const { heat, damage } = fireEffect(given.unit, given, rules);
      return { heat: heat.total, damage: damage.total };
    },
  ),
  blast: kind(z.strictObject({ damage: count, infernoAttack: flag, infernoFire: flag }), (given, rules) => ({
    out: blastPutsOut(given, rules).allowed,
  })),
  crew: kind(z.strictObject({ unit }), (given) => ({ crew: crewKindOf(given.unit.card) ?? null })),
  clearWoods: kind(z.strictObject({ unit, tf: count }), (given) => {
    const cut = clearWoods(given.unit.card.specials, { terrain: 'lightWoods', tf: given.tf });
    return { allowed: cut.allowed, tf: cut.allowed ? cut.piece.tf : null };
  }),
  firefighting: kind(z.strictObject({ units: count.min(1), roll: twoDice }), ({ units, roll }) => ({
    out: firefightingSucceeds({ kind: 'infantry', units }, roll),
  })),
};

import type { Procedure } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { override } from '../working.ts';
import type { Field, FireRound } from './field.ts';
import { type Fire, isBurning } from './fire.ts';
import {
  type Cloud,
  dissipated,
  dissipationNumber,
  SMOKE_LINGERS_ROUNDS,
  SMOKE_REACH_INCHES,
  type SmokeDensity,
} from './smoke.ts';
import { downwindOf, WIND, type Wind } from './weather.ts';

export function smokeExpires(fire: Fire, round: number): boolean {
  return fire.outRound !== null && round >= fire.outRound + SMOKE_LINGERS_ROUNDS;
}

/** Smoke that goes in this End Phase anyway needs no roll. */
function mayDissipate(fire: Fire, round: number): boolean {
  return isBurning(fire) ? (fire.smoke?.trailInches ?? 0) > 0 : !smokeExpires(fire, round);
}

export function* dissipate(field: Field, input: FireRound, rules: RuleSwitches): Procedure<Field> {
  if (rules.dissipationRolls === 'off') return field;

  const overrides = new Map(Object.entries(input.dissipationOverrides ?? {}));

  function* densityLeft(
    subject: string,
    density: SmokeDensity,
    what = 'smoke',
  ): Procedure<SmokeDensity | null> {
    const working = override(dissipationNumber(field.wind.force), overrides.get(subject));
    const dice = yield {
      purpose: 'dissipation',
      dice: 2,
      label: 'Dissipation',
      subject,
      needs: working.total,
    };
    const left = dice >= working.total ? dissipated(density, rules) : density;
    const verb = (left === density && 'holds') || (left ? 'thins' : 'clears');
    yield { text: `The ${what} ${verb}`, subject, working };
    return left;
  }

  const fires: Fire[] = [];
  for (const fire of field.fires) {
    let { smoke } = fire;
    if (smoke && mayDissipate(fire, input.round)) {
      const density = yield* densityLeft(fire.id, smoke.density, isBurning(fire) ? 'trail' : 'smoke');
      if (density) smoke = { ...smoke, density };
      else smoke = isBurning(fire) ? { density: fire.density, trailInches: 0 } : null;
    }
    fires.push({ ...fire, smoke });
  }
  const clouds: Cloud[] = [];
  for (const cloud of field.clouds) {
    const density = yield* densityLeft(cloud.id, cloud.density);
    if (density) clouds.push({ ...cloud, density });
  }
  return { ...field, fires, clouds };
}

function driftCloud(cloud: Cloud, { direction, force }: Wind): Cloud[] {
  const offset = downwindOf(cloud.offset, direction, WIND.rows[force].driftInches);
  // To a tenth of an inch, so that exactly 6" on a slant is not taken for more.
  const inches = Math.round(Math.hypot(offset.x, offset.y) * 10) / 10;
  return inches > SMOKE_REACH_INCHES ? [] : [{ ...cloud, offset }];
}

export function drift(field: Field): Field {
  const { driftInches } = WIND.rows[field.wind.force];
  const fires = field.fires.map((fire) => {
    if (!fire.smoke) return fire;
    const trailInches = Math.min(SMOKE_REACH_INCHES, fire.smoke.trailInches + driftInches);
    return { ...fire, smoke: { ...fire.smoke, trailInches } };
  });
  return { ...field, fires, clouds: field.clouds.flatMap((cloud) => driftCloud(cloud, field.wind)) };
}

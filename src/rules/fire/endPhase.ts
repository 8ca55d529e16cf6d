import { harm } from '../damage/resolve.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Impossible, impossible } from '../working.ts';
import { tableChanges } from './changes.ts';
import type { BurntUnit, Downwind, Field, FireOutcome, FireRound } from './field.ts';
import { BURN_RATE, type Fire, isBurning, isEstablished, lightFire, putOut } from './fire.ts';
import { catchesFire, type IgnitionNumber, spreadNumber } from './ignition.ts';
import { dissipate, drift, smokeExpires } from './smokeSteps.ts';
import { badFactor, damageTerrain } from './terrain.ts';
import { fireEffect, firefightingNumber, firefightingSucceeds } from './units.ts';
import { rolledWind, WIND, type Wind } from './weather.ts';

/** The fires to ask about: what lies downwind of each? */
export function firesThatMaySpread(field: Field, round: number): Fire[] {
  if (WIND.rows[field.wind.force].jumpInches === null) return [];
  return field.fires.filter((fire) => isEstablished(fire, round));
}

/** Returns the ids of the fires that were put out. */
function* fightFires(field: Field, input: FireRound): Procedure<Set<string>> {
  const doused = new Set<string>();
  for (const crew of input.firefighting ?? []) {
    const subject = crew.fireId;
    if (doused.has(subject) || !field.fires.some((fire) => fire.id === subject && isBurning(fire))) continue;
    const working = firefightingNumber(crew);
    const dice = yield {
      purpose: 'firefighting',
      dice: 2,
      label: 'Firefighting',
      subject,
      needs: working.total,
    };
    if (firefightingSucceeds(crew, dice)) doused.add(subject);
    yield { text: doused.has(subject) ? 'The fire is put out' : 'The fire burns on', subject, working };
  }
  return doused;
}

function* burnUnits(field: Field, input: FireRound, rules: RuleSwitches): Procedure<BurntUnit[]> {
  const burnt: BurntUnit[] = [];
  for (const entry of input.units ?? []) {
    const { id, unit, fireId } = entry;
    const litUnderIt = field.fires.some((fire) => fire.id === fireId && fire.litRound >= input.round);
    if (litUnderIt || burnt.some((each) => each.id === id)) continue;
    const { heat, damage } = fireEffect(unit, entry, rules);
    if (heat.total + damage.total === 0) continue;
    if (heat.total > 0) yield { text: `${heat.total} heat from fire`, subject: id, working: heat };
    if (damage.total > 0) yield { text: `${damage.total} damage from fire`, subject: id, working: damage };
    burnt.push({
      id,
      heat,
      damage,
      inFire: heat.total > 0,
      harm: yield* harm(unit, damage.total, {}, id, rules),
    });
  }
  return burnt;
}

/** A piece gets one roll, the easiest, however many fires threaten it. */
function* threatened(field: Field, input: FireRound): Procedure<[Downwind, IgnitionNumber][]> {
  const sources = field.fires.filter((fire) => isEstablished(fire, input.round));
  const easiest = new Map<string, [Downwind, IgnitionNumber]>();
  const spared = new Map<string, string>();
  for (const piece of input.downwind ?? []) {
    const alight = field.fires.some((fire) => fire.id === piece.id && isBurning(fire));
    if (alight || !sources.some(({ id }) => id === piece.fireId)) continue;
    const conditions = [...(field.conditions ?? []), ...(piece.conditions ?? [])];
    const number = spreadNumber({ ...piece, conditions, windForce: field.wind.force });
    if (!number.allowed) spared.set(piece.id, number.message);
    else if (number.total < (easiest.get(piece.id)?.[1].total ?? Infinity))
      easiest.set(piece.id, [piece, number]);
  }
  for (const [subject, text] of spared) if (!easiest.has(subject)) yield { text, subject };
  return [...easiest.values()];
}

function* spread(field: Field, input: FireRound): Procedure<Fire[]> {
  const lit: Fire[] = [];
  for (const [piece, working] of yield* threatened(field, input)) {
    const subject = piece.id;
    const dice = yield { purpose: 'spread', dice: 2, label: 'Spread', subject, needs: working.total };
    const caught = catchesFire(working, dice);
    // A piece that catches again keeps the smoke that still hangs over it.
    const smoke = field.fires.find(({ id }) => id === subject)?.smoke ?? null;
    if (caught) lit.push({ ...lightFire(subject, piece, input.round), smoke });
    yield { text: caught ? 'It catches fire' : 'It does not catch', subject, working };
  }
  return lit;
}

function raiseSmoke(fire: Fire): Fire {
  return isBurning(fire) && !fire.smoke
    ? { ...fire, smoke: { density: fire.density, trailInches: 0 } }
    : fire;
}

function burn(fire: Fire, round: number): Fire {
  if (!isBurning(fire)) return smokeExpires(fire, round) ? { ...fire, smoke: null } : fire;
  const burnt = { ...fire, ...damageTerrain(fire, BURN_RATE) };
  const spent = burnt.tf === null ? fire.litRound < round : burnt.tf === 0;
  return spent ? putOut(burnt, round) : burnt;
}

function* shiftWind(): Procedure<Wind> {
  const direction = yield { purpose: 'windDirection', dice: 1, label: 'Wind direction' };
  return rolledWind(direction, yield { purpose: 'windForce', dice: 1, label: 'Wind force' });
}

/** The steps of `FIRE_STEPS`, in order. */
function* burning(start: Field, input: FireRound, rules: RuleSwitches): Procedure<FireOutcome> {
  const { round } = input;
  const doused = yield* fightFires(start, input);
  const fought = start.fires.map((fire) => (doused.has(fire.id) ? putOut(fire, round) : fire));
  const units = yield* burnUnits(start, input, rules);
  const drifted = drift(yield* dissipate({ ...start, fires: fought }, input, rules));
  const lit = yield* spread(drifted, input);
  const older = drifted.fires.filter((fire) => !lit.some(({ id }) => id === fire.id)).map(raiseSmoke);
  const fires = [...older, ...lit].map((fire) => burn(fire, round));
  const field = { ...drifted, fires, wind: input.shiftingWind ? yield* shiftWind() : start.wind };
  return { field, units, changes: tableChanges(start, field, doused) };
}

function badInput(field: Field, { firefighting = [], downwind = [] }: FireRound): Impossible | undefined {
  if (firefighting.some(({ units }) => !Number.isInteger(units) || units < 1)) {
    return impossible('noFirefighters', 'It takes at least one unit to fight a fire.');
  }
  return [...field.fires, ...downwind].map(({ tf }) => badFactor(tf)).find((refusal) => refusal !== null);
}

/** The End Phase for fires and smoke, as far as the dice so far take it: the next roll that is due, or the outcome. */
export function resolveFires(
  field: Field,
  input: FireRound,
  rules: RuleSwitches,
  dice: readonly number[],
): Progress<FireOutcome> {
  return badInput(field, input) ?? play(burning(field, input, rules), dice);
}

import { harm } from '../damage/resolve.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Impossible, impossible } from '../working.ts';
import { tableChanges } from './changes.ts';
import {
  type BurntUnit,
  type Downwind,
  type Field,
  type FireOutcome,
  type FireRound,
  mapById,
  windAfter,
} from './field.ts';
import { BURN_RATE, type Fire, isBurning, isEstablished, lightFire, putOut, withOldSmoke } from './fire.ts';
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

function idsOf(fires: readonly Fire[], fits: (fire: Fire) => boolean): Set<string> {
  return new Set(fires.filter(fits).map(({ id }) => id));
}

/** Returns the ids of the fires that were put out. */
function* fightFires(field: Field, input: FireRound): Procedure<Set<string>> {
  const alight = idsOf(field.fires, isBurning);
  const doused = new Set<string>();
  for (const crew of input.firefighting ?? []) {
    const subject = crew.fireId;
    if (doused.has(subject) || !alight.has(subject)) continue;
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
  const justLit = idsOf(field.fires, ({ litRound }) => litRound >= input.round);
  const burnt = new Map<string, BurntUnit>();
  for (const entry of input.units ?? []) {
    const { id, unit, fireId } = entry;
    if ((fireId !== undefined && justLit.has(fireId)) || burnt.has(id)) continue;
    const { heat, damage } = fireEffect(unit, entry, rules);
    if (heat.total + damage.total === 0) continue;
    if (heat.total > 0) yield { text: `${heat.total} heat from fire`, subject: id, working: heat };
    if (damage.total > 0) yield { text: `${damage.total} damage from fire`, subject: id, working: damage };
    burnt.set(id, {
      id,
      heat,
      damage,
      inFire: heat.total > 0,
      harm: yield* harm(unit, damage.total, {}, id, rules),
    });
  }
  return [...burnt.values()];
}

/** A piece gets one roll, the easiest, however many fires threaten it. */
function* threatened(field: Field, input: FireRound): Procedure<[Downwind, IgnitionNumber][]> {
  const sources = idsOf(field.fires, (fire) => isEstablished(fire, input.round));
  const alight = idsOf(field.fires, isBurning);
  const easiest = new Map<string, [Downwind, IgnitionNumber]>();
  const spared = new Map<string, string>();
  for (const piece of input.downwind ?? []) {
    if (alight.has(piece.id) || !sources.has(piece.fireId)) continue;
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
  const older = mapById(field.fires);
  const lit: Fire[] = [];
  for (const [piece, working] of yield* threatened(field, input)) {
    const subject = piece.id;
    const dice = yield { purpose: 'spread', dice: 2, label: 'Spread', subject, needs: working.total };
    const caught = catchesFire(working, dice);
    if (caught) lit.push(withOldSmoke(lightFire(subject, piece, input.round), older.get(subject)?.smoke));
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
  // Terrain that was shot down to 0 has nothing left to burn.
  const fought = start.fires.map((fire) =>
    doused.has(fire.id) || fire.tf === 0 ? putOut(fire, round) : fire,
  );
  const units = yield* burnUnits(start, input, rules);
  const drifted = drift(yield* dissipate({ ...start, fires: fought }, input, rules));
  const lit = yield* spread(drifted, input);
  const relit = mapById(lit);
  const older = drifted.fires.filter(({ id }) => !relit.has(id)).map(raiseSmoke);
  const burnt = { ...drifted, fires: [...older, ...lit].map((fire) => burn(fire, round)) };
  const field = input.shiftingWind ? { ...burnt, wind: windAfter(burnt, yield* shiftWind()) } : burnt;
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

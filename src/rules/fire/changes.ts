import type { Field, TableChange } from './field.ts';
import { type Fire, isBurning } from './fire.ts';
import type { Cloud } from './smoke.ts';
import { TERRAIN } from './terrain.ts';
import { WIND, type Wind } from './weather.ts';

type Phrase = string | false;

function flameChanges(before: Fire | undefined, after: Fire, doused: boolean): Phrase[] {
  const lit = before === undefined || before.litRound !== after.litRound;
  if (isBurning(after)) return [lit && 'place a fire marker'];
  if (!lit && !isBurning(before)) return [];
  if (doused) return ['put out, remove the fire marker'];
  const left =
    after.tf === 0 ? `now ${TERRAIN.rows[after.terrain].label.toLowerCase()}` : 'remove the fire marker';
  return [`burnt out, ${left}`];
}

function smokeChanges(fire: Fire | undefined, { smoke }: Fire, was: Wind, { direction }: Wind): Phrase[] {
  const before = fire?.smoke;
  if (!smoke) return [Boolean(before) && 'remove the smoke'];
  if (!before) return [`place ${smoke.density} smoke over it`];
  // A trail always lies downwind of its fire, so it swings round with the wind.
  const swings = direction !== was.direction && smoke.trailInches > 0 && before.trailInches > 0;
  const verb = swings ? 'swing' : smoke.trailInches > before.trailInches ? 'extend' : 'cut back';
  return [
    smoke.density !== before.density && `the smoke is now ${smoke.density}`,
    (swings || smoke.trailInches !== before.trailInches) &&
      `${verb} the smoke to ${smoke.trailInches}" ${direction}`,
  ];
}

function cloudChanges(before: Cloud, after: Cloud | undefined, { direction, force }: Wind): Phrase[] {
  if (!after) return ['remove the cloud'];
  const { driftInches } = WIND.rows[force];
  return [
    after.density !== before.density && `the cloud is now ${after.density}`,
    driftInches > 0 && `move the cloud ${driftInches}" ${direction}`,
  ];
}

function windChanges(before: Wind, { direction, force }: Wind): Phrase[] {
  if (force === 0) return [before.force !== 0 && 'now calm'];
  const changed = force !== before.force || direction !== before.direction;
  return [changed && `now ${WIND.rows[force].label.toLowerCase()}, blowing ${direction}`];
}

function about(subject: string, phrases: Phrase[]): TableChange[] {
  const text = phrases.filter(Boolean).join('; ');
  return text === '' ? [] : [{ subject, text }];
}

/** What the players change on the table to get from one field to the next. `doused` are the fires that they put out. */
export function tableChanges(before: Field, after: Field, doused: ReadonlySet<string>): TableChange[] {
  const fires = after.fires.flatMap((fire) => {
    const earlier = before.fires.find(({ id }) => id === fire.id);
    const flames = flameChanges(earlier, fire, doused.has(fire.id));
    return about(fire.id, [...flames, ...smokeChanges(earlier, fire, before.wind, after.wind)]);
  });
  const clouds = before.clouds.flatMap((cloud) => {
    const later = after.clouds.find(({ id }) => id === cloud.id);
    return about(cloud.id, cloudChanges(cloud, later, before.wind));
  });
  return [...fires, ...clouds, ...about('wind', windChanges(before.wind, after.wind))];
}

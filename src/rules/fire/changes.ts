/** What an End Phase leaves to change on the table, as data and in words. */

import { type Field, mapById, type TableChange } from './field.ts';
import type { Fire } from './fire.ts';
import { densityOver, isBurning } from './fire.ts';
import type { Cloud, SmokeDensity } from './smoke.ts';
import type { Terrain } from './terrain.ts';
import { TERRAIN } from './terrain.ts';
import type { Wind, WindDirection } from './weather.ts';
import { WIND } from './weather.ts';

export type MarkerChange =
  | { key: 'placeFire' | 'putOut' | 'removeSmoke' | 'removeCloud' }
  /** `leaves` is null where the terrain stays as it was. */
  | { key: 'burntOut'; leaves: Terrain | null }
  /** With `over`, only the trail has that density, and the smoke over the live fire has this one. */
  | { key: 'placeSmoke' | 'smokeDensity' | 'cloudDensity'; density: SmokeDensity; over?: SmokeDensity }
  | { key: 'swingTrail' | 'extendTrail' | 'cutTrail' | 'moveCloud'; inches: number; direction: WindDirection }
  | { key: 'wind'; wind: Wind };

const PHRASES = {
  placeFire: 'place a fire marker',
  putOut: 'put out, remove the fire marker',
  removeSmoke: 'remove the smoke',
  removeCloud: 'remove the cloud',
  swingTrail: 'swing the smoke to',
  extendTrail: 'extend the smoke to',
  cutTrail: 'cut back the smoke to',
  moveCloud: 'move the cloud',
};

function describe(change: MarkerChange): string {
  switch (change.key) {
    case 'burntOut':
      return `burnt out, ${change.leaves ? `now ${TERRAIN.rows[change.leaves].label.toLowerCase()}` : 'remove the fire marker'}`;
    case 'placeSmoke':
      return `place ${change.density} smoke over it`;
    case 'smokeDensity':
      return change.over
        ? `the trail is now ${change.density}, with ${change.over} smoke over the fire`
        : `the smoke is now ${change.density}`;
    case 'cloudDensity':
      return `the cloud is now ${change.density}`;
    case 'wind': {
      const { force, direction } = change.wind;
      return force === 0 ? 'now calm' : `now ${WIND.rows[force].label.toLowerCase()}, blowing ${direction}`;
    }
    default:
      return 'inches' in change
        ? `${PHRASES[change.key]} ${change.inches}" ${change.direction}`
        : PHRASES[change.key];
  }
}

/** To follow the label of a fire or cloud. */
export function describeMarkerChanges(changes: readonly MarkerChange[]): string {
  return changes.map(describe).join('; ');
}

type Possible = MarkerChange | false;

function flameChanges(before: Fire | undefined, after: Fire, doused: boolean): Possible[] {
  const lit = before === undefined || before.litRound !== after.litRound;
  if (isBurning(after)) return [lit && { key: 'placeFire' }];
  if (!lit && !isBurning(before)) return [];
  return [doused ? { key: 'putOut' } : { key: 'burntOut', leaves: after.tf === 0 ? after.terrain : null }];
}

/** What to change when the smoke over a fire, or its trail, is not as dense as it was. */
export function densityChanges(
  before: Parameters<typeof densityOver>[0],
  after: Parameters<typeof densityOver>[0],
): MarkerChange[] {
  const over = densityOver(after);
  if (!before.smoke || !after.smoke || !over) return [];
  const { density } = after.smoke;
  if (density === before.smoke.density && over === densityOver(before)) return [];
  return [{ key: 'smokeDensity', density, ...(over !== density && { over }) }];
}

function smokeChanges(fire: Fire | undefined, after: Fire, was: Wind, { direction }: Wind): Possible[] {
  const { smoke } = after;
  const before = fire?.smoke;
  if (!smoke) return [Boolean(before) && { key: 'removeSmoke' }];
  const { density, trailInches: inches } = smoke;
  if (!before) return [{ key: 'placeSmoke', density }];
  // A trail always lies downwind of its fire, so it swings round with the wind.
  const swings = direction !== was.direction && inches > 0 && before.trailInches > 0;
  const key = swings ? 'swingTrail' : inches > before.trailInches ? 'extendTrail' : 'cutTrail';
  return [
    ...densityChanges(fire, after),
    (swings || inches !== before.trailInches) && { key, inches, direction },
  ];
}

function cloudChanges(before: Cloud, after: Cloud | undefined, { direction, force }: Wind): Possible[] {
  if (!after) return [{ key: 'removeCloud' }];
  const inches = WIND.rows[force].driftInches;
  return [
    after.density !== before.density && { key: 'cloudDensity', density: after.density },
    inches > 0 && { key: 'moveCloud', inches, direction },
  ];
}

function windChanges(before: Wind, wind: Wind): Possible[] {
  const changed = wind.force !== before.force || (wind.force !== 0 && wind.direction !== before.direction);
  return [changed && { key: 'wind', wind }];
}

function about(subject: string, possible: Possible[]): TableChange[] {
  const facts = possible.filter((change) => change !== false);
  return facts.length === 0 ? [] : [{ subject, facts, text: describeMarkerChanges(facts) }];
}

/** What the players change on the table to get from one field to the next. `doused` are the fires that they put out. */
export function tableChanges(before: Field, after: Field, doused: ReadonlySet<string>): TableChange[] {
  const [earlierFires, laterClouds] = [mapById(before.fires), mapById(after.clouds)];
  const fires = after.fires.flatMap((fire) => {
    const earlier = earlierFires.get(fire.id);
    const flames = flameChanges(earlier, fire, doused.has(fire.id));
    return about(fire.id, [...flames, ...smokeChanges(earlier, fire, before.wind, after.wind)]);
  });
  const clouds = before.clouds.flatMap((cloud) =>
    about(cloud.id, cloudChanges(cloud, laterClouds.get(cloud.id), before.wind)),
  );
  return [...fires, ...clouds, ...about('wind', windChanges(before.wind, after.wind))];
}

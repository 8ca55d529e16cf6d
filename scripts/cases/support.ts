/** The kinds of case for artillery and Battlefield Support. */
import { z } from 'zod';
import { type AreaShot, resolveArea, ringAt } from '../../src/rules/area/resolve.ts';
import { printRings } from '../../src/rules/area/weapon.ts';
import { gunsOf } from '../../src/rules/artillery/guns.ts';
import {
  arrivalNumber,
  fireOffBoard,
  offBoardSpotter,
  prePlottedPoints,
  roundsInFlight,
} from '../../src/rules/artillery/offBoard.ts';
import { aimGun } from '../../src/rules/artillery/onTable.ts';
import { SHELL_NAMES } from '../../src/rules/artillery/shells.ts';
import { playOn } from '../../src/rules/dice.ts';
import type { CardUnit, RuleSwitches } from '../../src/rules/index.ts';
import { coverNeeds, SUPPORT_CARDS, supportNumber, supportWeapon } from '../../src/rules/support/cards.ts';
import { attack, count, flag, inches, unit } from './given.ts';
import { type Kind, kind } from './kind.ts';

type Answer = Record<string, unknown>;

const NOT_ALLOWED = { allowed: false, targetNumber: null, rings: null, damage: null, roundsInFlight: null };

const shell = z.enum(SHELL_NAMES).optional();
const card = z
  .string()
  .transform((id) => SUPPORT_CARDS.rows.find((each) => each.id === id))
  .pipe(z.custom<(typeof SUPPORT_CARDS.rows)[number]>(Boolean, 'not a support card'));

/** `under` has the distance from where it lands to each base. After those in `rolls`, an attack rolls 11 and all else 6. */
export const landing = {
  under: z.array(z.strictObject({ unit, inches: inches.default(0) })).prefault([{ unit: {} }]),
  rolls: z.array(count).default([]),
};

export function land(
  { weapon, number }: Omit<AreaShot, 'targets'>,
  { under, rolls }: z.output<z.ZodObject<typeof landing>>,
  rules: RuleSwitches,
): Answer {
  const ringOf = (distance: number): number | undefined => ringAt(weapon, distance);
  const reached = under.filter((each) => ringOf(each.inches) !== undefined);
  const targets = reached.map((each) => ({
    label: 'Unit',
    target: each.unit,
    ring: ringOf(each.inches) ?? 0,
  }));
  const { progress } = playOn(
    (dice) => resolveArea({ weapon, number, targets }, rules, dice),
    ({ purpose }) => (purpose === 'toHit' ? 11 : 6),
    rolls,
  );
  if (!progress.allowed || !progress.done) return NOT_ALLOWED;
  const { landing: landed, hits } = progress.outcome;
  return {
    allowed: true,
    targetNumber: number?.total ?? null,
    rings: printRings(weapon),
    acrossInches: weapon.rings.map(({ acrossInches }) => acrossInches),
    scatterInches: landed?.scatter?.inches ?? 0,
    direction: landed?.scatter?.direction ?? null,
    damage: under.map((each) => hits[reached.indexOf(each)]?.damage.total ?? 0),
  };
}

function gunOf({ card }: CardUnit): ReturnType<typeof gunsOf>[number] | undefined {
  return gunsOf(card)[0];
}

const artillery = kind(
  z.strictObject({
    attacker: unit,
    target: unit.optional(),
    attack: attack.prefault({}),
    shell,
    spotterTag: flag,
    ...landing,
  }),
  ({ attacker, target, attack: { facts }, shell: loaded, spotterTag, ...rest }, rules) => {
    const gun = gunOf(attacker)?.code;
    const aimed =
      gun && aimGun(attacker, target ?? null, { gun, shell: loaded, spotterTag, attack: facts }, rules);
    return aimed?.allowed ? land(aimed, rest, rules) : NOT_ALLOWED;
  },
);

const offBoard = kind(
  z.strictObject({
    attacker: unit,
    inches: inches.default(100),
    shell,
    spotter: unit.optional(),
    spotterAttacked: z.boolean().default(false),
    shellsSeen: count.optional(),
    earlierShots: count.default(0),
    watched: flag,
    zeroed: flag,
    ...landing,
  }),
  (given, rules) => {
    const gun = gunOf(given.attacker)?.code;
    const spotter = given.spotter && offBoardSpotter(given.spotter, given.spotterAttacked, rules);
    const fired = gun && fireOffBoard(given.attacker, { ...given, gun, spotter }, rules);
    if (!fired?.allowed) return NOT_ALLOWED;
    return {
      ...land({ weapon: fired.weapon, number: arrivalNumber(fired, given) }, given, rules),
      roundsInFlight: roundsInFlight(fired.gun, given.inches),
    };
  },
);

export const SUPPORT_KINDS: Record<string, Kind> = {
  artillery,
  offBoard,
  supportCard: kind(z.strictObject({ card, cover: card.optional(), ...landing }), (given, rules) => ({
    ...land({ weapon: supportWeapon(given.card), number: supportNumber(given.card) }, given, rules),
    coverNeeds: (given.cover && coverNeeds(given.cover, given.card)) ?? null,
  })),
  prePlotted: kind(z.strictObject({ force: z.array(unit), enemy: z.array(unit) }), (given, rules) => ({
    points: prePlottedPoints(given.force, given.enemy, rules),
  })),
};

const artilleryAttack = z.strictObject({
  attacker: z.unknown(),
  target: z.unknown(),
  attack: z.looseObject({ kind: z.literal('artillery'), atPoint: flag }),
});

/** Lets `targetNumber` and `hit` take an attack of the kind `artillery`, whose target is at the centre of the blast. */
export function withArtillery(kinds: Record<string, Kind>): Record<string, Kind> {
  const extended = Object.entries(kinds).map(([name, usual]): [string, Kind] => [
    name,
    (given, rules) => {
      const shot = ['targetNumber', 'hit'].includes(name) && artilleryAttack.safeParse(given).data;
      if (!shot) return usual(given, rules);
      const {
        attacker,
        target,
        attack: { kind: _, atPoint, ...facts },
      } = shot;
      const fired = {
        attacker,
        target: atPoint ? undefined : target,
        attack: facts,
        under: [{ unit: target }],
      };
      const { allowed, targetNumber, damage } = artillery(fired, rules);
      return { allowed, targetNumber, damage: Array.isArray(damage) ? damage[0] : 0 };
    },
  ]);
  return Object.fromEntries(extended);
}

/** Who can carry whom, and what that does to both (pp. 38–39). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { Clamp } from '../abilities/ability.ts';
import { type Card, familyOf } from '../card/card.ts';
import { PAGES } from '../pages.ts';
import type { RuleSwitches } from '../switches.ts';
import { type CardUnit, factsOf, isAerospace } from '../unit/facts.ts';
import { sprintOf } from '../unit/mobility.ts';
import { type Status, statusOf } from '../unit/status.ts';
import { adjust, type Impossible, impossible, type Ruling, table, type Working } from '../working.ts';

export const BERTHS = ['inside', 'outside'] as const;
export type Berth = (typeof BERTHS)[number];

/** The Move that a passenger spends to get aboard. */
const MOUNTING_INCHES = 2;

export const CARRIED = table<
  Record<Berth, { label: string; carrierHit: string; carrierLost: string; survivesCarrier: boolean }>
>('While carried', PAGES.transports, {
  inside: {
    label: 'Inside',
    carrierHit: 'Takes no damage.',
    carrierLost: 'Is destroyed with it.',
    survivesCarrier: false,
  },
  outside: {
    label: 'Outside',
    carrierHit:
      'On a 5 or 6 on 1D6 it takes the damage, and the carrier takes what is left. Area damage strikes both in full.',
    carrierLost: 'Is set down beside the wreck, or destroyed if it cannot enter that terrain.',
    survivesCarrier: true,
  },
});

export const TRANSPORT_NOTES = table('Mounting and dismounting', PAGES.transports, {
  mounting: `The passenger moves into base contact and pays ${MOUNTING_INCHES}" more. The carrier may then move, but not sprint. One that flies must have landed.`,
  dismounting:
    'After its carrier has moved without sprinting, a passenger is set down in base contact. It may go half its Move, rounded down, and attack. Only a rider may jump.',
  once: 'In one round a carrier either takes on or sets down, and a passenger either gets on or gets off.',
  air: 'Jump troops and those with PAR may leave a VTOL or WiGE in the air. They move no further, and are +1 to hit for that round.',
  aboard: 'A passenger cannot attack, be attacked or use its specials.',
  riders: 'A carrier with a rider on its outside cannot fly or dive.',
});

/** Without a `berth`, it goes inside if there is room. */
export type Passenger = CardUnit & { berth?: Berth };

export interface CurrentMove {
  ground: Working;
  jump: Working;
  sprint: number;
}

export interface Load extends CurrentMove {
  /** One for each passenger, in order. */
  berths: Berth[];
  /** Inside, in CAR. */
  room: number;
  roomUsed: number;
}

/** The room that it has inside for infantry, in CAR. */
export function infantryRoom({ specials }: Pick<Card, 'specials'>): number {
  return abilitiesOf(specials).list.reduce(
    (total, { hooks, rating }) => total + (hooks.infantryRoom?.(rating) ?? 0),
    0,
  );
}

function bulkOf({ card }: CardUnit): number {
  return abilitiesOf(card.specials).ratingOf('cargo');
}

function clampOf({ specials }: Pick<Card, 'specials'>): Clamp | undefined {
  return abilitiesOf(specials).find('clamp')?.hooks.clamp;
}

function ridesInside({ type, specials }: Pick<Card, 'type' | 'specials'>): boolean {
  return familyOf(type) === 'infantry' && abilitiesOf(specials).has('cargo');
}

/** Whether any carrier at all could take this card. */
export function isPassenger(card: Pick<Card, 'type' | 'specials'>): boolean {
  return ridesInside(card) || clampOf(card) !== undefined;
}

const VTOL_INCHES_FOR_A_BOMB = 2;

/** Each bomb takes 1 Thrust, but never the last point (p. 181), or 2" from a VTOL (p. 174). */
function withBombs({ ground, motive }: Status, { card: { type }, bombCount = 0 }: CardUnit): Working {
  if (bombCount === 0 || familyOf(type) === 'infantry') return ground;
  if (isAerospace({ type, motive }))
    return adjust(ground, 'Bombs', Math.max(Math.min(1, ground.total), ground.total - bombCount));
  return motive === 'v'
    ? adjust(ground, 'Bombs', Math.max(0, ground.total - bombCount * VTOL_INCHES_FOR_A_BOMB))
    : ground;
}

/** A unit's Move with what its riders and its bombs take from it. TMM stays as it is. */
export function currentMove(unit: CardUnit, rules: RuleSwitches): CurrentMove {
  const status = statusOf(unit, rules);
  const omni = abilitiesOf(unit.card.specials).has('omni');
  const load = (unit.riders ?? []).reduce(
    (total, { card }) => total + (clampOf(card)?.[omni ? 'slowsOmniInches' : 'slowsInches'] ?? 0),
    0,
  );
  const slowed = (speed: Working): Working => adjust(speed, 'Riders', Math.max(0, speed.total - load));
  const ground = slowed(withBombs(status, unit));
  return { ground, jump: slowed(status.jump), sprint: status.sprint && sprintOf(ground.total, status) };
}

function outsideFlaw(carrier: CardUnit, riders: readonly CardUnit[], rules: RuleSwitches): Impossible | null {
  const facts = factsOf(carrier, rules);
  const hasHandholds = ['mech', 'vehicle'].includes(familyOf(facts.type)) && !isAerospace(facts);
  const takes = {
    omni: hasHandholds && abilitiesOf(facts.specials).has('omni'),
    mechOrVehicle: hasHandholds,
    battleMech: facts.type === 'BM',
  };
  const needs = {
    omni: "a 'Mech or vehicle with OMNI",
    mechOrVehicle: "a 'Mech or vehicle",
    battleMech: 'a BattleMech',
  };
  for (const { card } of riders) {
    const clamp = clampOf(card);
    if (!clamp) return impossible('cannotRide', `${card.name} cannot ride on the outside of a unit.`);
    if (!takes[clamp.on]) return impossible('cannotRide', `${card.name} rides only on ${needs[clamp.on]}.`);
    if (riders.length > clamp.most)
      return impossible('full', `${carrier.card.name} has no room for another rider.`);
  }
  return null;
}

/** Sums of fractions such as 0.1 are not exact. */
function roomFilled(passengers: readonly CardUnit[]): number {
  return Math.round(passengers.reduce((total, passenger) => total + bulkOf(passenger), 0) * 1000) / 1000;
}

function insideFlaw({ card }: CardUnit, passengers: readonly CardUnit[]): Impossible | null {
  if (passengers.length === 0) return null;
  const misfit = passengers.find((each) => !ridesInside(each.card));
  if (misfit) return impossible('notInfantry', `${misfit.card.name} is not infantry with CAR.`);
  const [room, needed] = [infantryRoom(card), roomFilled(passengers)];
  if (room === 0) return impossible('noRoom', `${card.name} has no IT, so infantry cannot ride inside.`);
  return needed > room
    ? impossible('full', `${card.name} has room for CAR ${room}, and these need ${needed}.`)
    : null;
}

/** Whether a carrier takes all these passengers at once, where each rides, and the carrier's Move with them aboard. */
export function carry(
  carrier: CardUnit,
  passengers: readonly Passenger[],
  rules: RuleSwitches,
): Ruling<Load> {
  const hasRoom = infantryRoom(carrier.card) > 0;
  const usual = passengers.map(
    ({ berth, card }): Berth =>
      berth ?? (clampOf(card) && (!hasRoom || familyOf(card.type) !== 'infantry') ? 'outside' : 'inside'),
  );
  const placed = (berths: readonly Berth[], berth: Berth): Passenger[] =>
    passengers.filter((_, index) => berths[index] === berth);
  const flawOf = (berths: readonly Berth[]): Impossible | null =>
    insideFlaw(carrier, placed(berths, 'inside')) ?? outsideFlaw(carrier, placed(berths, 'outside'), rules);
  const oneOutside = passengers.flatMap(({ berth }, index) => (berth ? [] : [usual.with(index, 'outside')]));
  const berths = [usual, ...oneOutside].find((each) => !flawOf(each)) ?? usual;
  return (
    flawOf(berths) ?? {
      allowed: true,
      berths,
      room: infantryRoom(carrier.card),
      roomUsed: roomFilled(placed(berths, 'inside')),
      ...currentMove({ ...carrier, riders: placed(berths, 'outside') }, rules),
    }
  );
}

/** How far a passenger may go after it gets off. `jump` is 0 when it may not jump. */
export function dismountMove(
  passenger: CardUnit,
  berth: Berth,
  rules: RuleSwitches,
  fromAir = false,
): Ruling<{ ground: number; jump: number }> {
  const { ground, jump } = currentMove(passenger, rules);
  if (!fromAir)
    return {
      allowed: true,
      ground: Math.floor(ground.total / 2),
      jump: berth === 'outside' ? Math.floor(jump.total / 2) : 0,
    };
  return jump.total > 0 || abilitiesOf(passenger.card.specials).has('paratroops')
    ? { allowed: true, ground: 0, jump: 0 }
    : impossible(
        'mustLand',
        `${passenger.card.name} cannot jump and has no PAR, so its carrier must land first.`,
      );
}

/** Fire from beyond the table, or from more than 42" away (pp. 151–155). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { AreaWeapon } from '../area/weapon.ts';
import { engage } from '../attack/attack.ts';
import { unitBar } from '../attack/targetNumber.ts';
import { pointsOf } from '../attack/weapons.ts';
import { pilotOf, withPilotSpecials } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, isAerospace } from '../unit/facts.ts';
import { impossible, type Part, part, type Ruling, sum, table, type Working } from '../working.ts';
import { type Gun, gunsOf, type Load, loadGun } from './guns.ts';
import { A_POINT, artilleryPart, HOMING_NUMBER, isOblique } from './onTable.ts';
import { SHELLS } from './shells.ts';

const PAGES = '151–153';

/** The longest distance for each number of rounds in flight, from 0. */
export const FLIGHT_INCHES = table<readonly number[]>(
  'Rounds in flight',
  PAGES,
  [34, 90, 170, 240, 300, 340],
);

const CRUISE_INCHES_A_ROUND = 170;
export const MOST_SHELLS_SEEN = 5;

export const OFF_BOARD_MODIFIERS = table('Off-board modifiers', PAGES, {
  offBoard: { label: 'Off-board', value: 7, text: 'In place of range, movement, terrain and the area' },
  spotted: { label: 'Spotter', value: -1, text: 'A spotter saw the point when the shot was fired' },
  probe: { label: "Spotter's probe", value: -2, text: 'That spotter has LPRB, PRB or BH' },
  recon: { label: "Spotter's RCN", value: -1, text: 'That spotter has RCN, and no probe' },
  spotterAttacked: { label: 'Spotter attacked', value: 1, text: 'That spotter attacked in that round' },
  corrected: {
    label: 'Earlier shots',
    value: -1,
    text: 'For each earlier shot at this point, if a spotter sees it as this one lands',
  },
  shellsSeen: {
    label: 'Shells seen',
    value: -1,
    text: "Counter-battery fire: for each of the enemy gun's shells after the first, up to four",
  },
});

export const OFF_BOARD_NOTES = table('Off-board artillery (optional)', PAGES, {
  when: 'It is for a gun or a target that is off the table, or when they are more than 42" apart. Cannons cannot. Note the point in secret, and roll when the shell lands.',
  cruise: `A cruise missile flies for 1 round, and 1 more for each full ${CRUISE_INCHES_A_ROUND}".`,
  zeroed:
    'Once a gun has hit its point, it hits it without a roll until it aims elsewhere. A pre-plotted point is hit without a roll from the start.',
  prePlotted:
    'The side with the higher intelligence rating may pre-plot as many points as it leads by, up to one for each artillery unit. A ground unit with RCN counts 2, an aerospace unit 1 (2 with RCN or as a DropShip), and each point of MHQ 1.',
  counterBattery:
    "Counter-battery fire may begin in the round after a friend has seen one of that gun's shells land, from a gun that reaches at least as far. It has no spotters, and flies as long as the enemy's shells. Beating the number deals the centre damage, and equalling it half, rounded down.",
});

/** Null beyond the table of distances, where the players say how long it flies. */
export function roundsInFlight({ family }: Pick<Gun, 'family'>, inches: number): number | null {
  if (family === 'cruise') return 1 + Math.floor(inches / CRUISE_INCHES_A_ROUND);
  const rounds = FLIGHT_INCHES.rows.findIndex((most) => inches <= most);
  return rounds < 0 ? null : rounds;
}

/** The unit that sees the point when the shot is fired. */
export interface OffBoardSpotter {
  probe?: boolean;
  recon?: boolean;
  attacked?: boolean;
}

export interface OffBoardShot extends Load {
  spotter?: OffBoardSpotter;
  /** Makes it counter-battery fire: how many of the enemy gun's shells have been seen to land. */
  shellsSeen?: number;
}

/** A shot as it leaves the gun. Nothing that happens to the gun afterwards changes it. */
export interface FiredShell {
  weapon: AreaWeapon;
  number: Working;
}

function offBoardPart(name: keyof typeof OFF_BOARD_MODIFIERS.rows, times: number | boolean = 0): Part {
  const { label, value } = OFF_BOARD_MODIFIERS.rows[name];
  return part(label, value * Number(times));
}

/** What a unit's card brings to spotting for off-board fire. */
export function offBoardSpotter(unit: Combatant, attacked: boolean, rules: RuleSwitches): OffBoardSpotter {
  const facts = factsOf(unit, rules);
  const abilities = abilitiesOf(withPilotSpecials(facts.specials, facts));
  return {
    probe: abilities.has('probe'),
    recon: abilities.has('recon'),
    attacked: attacked && !abilities.has('forwardObserver') && !pilotOf(facts).with('forwardObserver'),
  };
}

function spotterParts(spotter: OffBoardSpotter | undefined): Part[] {
  if (!spotter) return [];
  return [
    offBoardPart('spotted', 1),
    spotter.probe ? offBoardPart('probe', 1) : offBoardPart('recon', spotter.recon),
    offBoardPart('spotterAttacked', spotter.attacked),
  ];
}

/** The number of a shell whose spotter has gone on to attack in the round of the shot. */
export function afterSpotterAttack(
  { weapon, number }: FiredShell,
  spotter: Combatant,
  rules: RuleSwitches,
): Working {
  const added = offBoardPart('spotterAttacked', offBoardSpotter(spotter, true, rules).attacked);
  const isCounted = number.parts.some(({ label }) => label === added.label);
  return weapon.pattern !== 'blast' || isCounted ? number : sum(...number.parts, added);
}

function counterBattery({ label, centre }: Gun, oblique: boolean): AreaWeapon {
  const half = pointsOf(centre) / 2;
  const margins = oblique
    ? [
        { by: -1, damage: centre },
        { by: -3, damage: Math.ceil(half) },
      ]
    : [
        { by: 1, damage: centre },
        { by: 0, damage: Math.floor(half) },
      ];
  const rings = [{ damage: centre }];
  return { label: `${label} (counter-battery)`, pattern: 'single', areaDamage: true, rings, margins };
}

export function fireOffBoard(
  attacker: Combatant,
  shot: OffBoardShot,
  rules: RuleSwitches,
): Ruling<FiredShell & { gun: Gun }> {
  const loaded = unitBar(engage(attacker, A_POINT, {}, rules)) ?? loadGun(attacker, shot, rules);
  if (!loaded.allowed) return loaded;
  const { gun } = loaded;
  const shell = shot.shell && SHELLS.rows[shot.shell];
  const { shellsSeen } = shot;
  if (gun.family === 'cannon') return impossible('cannon', 'A cannon cannot fire off-board.');
  if (shell && (shell.atAircraft || shellsSeen !== undefined))
    return impossible('wrongMunition', `${shell.label} rounds cannot be used for that.`);
  if (shell?.homes) return { ...loaded, number: HOMING_NUMBER };
  const oblique = isOblique(attacker, rules);
  const help =
    shellsSeen === undefined
      ? spotterParts(shot.spotter)
      : [offBoardPart('shellsSeen', Math.min(MOST_SHELLS_SEEN, shellsSeen) - 1)];
  const skill = part('Skill', factsOf(attacker, rules).skill);
  const number = sum(skill, offBoardPart('offBoard', 1), ...help, artilleryPart('oblique', oblique));
  return { ...loaded, number, ...(shellsSeen !== undefined && { weapon: counterBattery(gun, oblique) }) };
}

/** What is known only when the shell lands. */
export interface Arrival {
  /** The gun's shots that have landed at this point before. */
  earlierShots: number;
  /** A spotter sees the point now. */
  watched?: boolean;
  /** The point is pre-plotted, or the gun has hit it and has not aimed elsewhere since. */
  zeroed?: boolean;
}

/** Null when it hits without a roll. Homing and counter-battery rounds keep the number that they left with. */
export function arrivalNumber({ weapon, number }: FiredShell, arrival: Arrival): Working | null {
  if (weapon.pattern !== 'blast') return number;
  if (arrival.zeroed) return null;
  return sum(...number.parts, offBoardPart('corrected', arrival.watched ? arrival.earlierShots : 0));
}

/** Summed before play, over a side's whole force (p. 155). */
function intelligenceRating(force: readonly Combatant[], rules: RuleSwitches): number {
  return force.reduce((total, unit) => {
    const facts = factsOf(unit, rules);
    const abilities = abilitiesOf(facts.specials);
    const scouts = abilities.has('recon') || facts.type === 'DS' || facts.type === 'DA';
    return total + (scouts ? 2 : Number(isAerospace(facts))) + abilities.ratingOf('headquarters');
  }, 0);
}

/** How many points a force may pre-plot against another. */
export function prePlottedPoints(
  force: readonly Combatant[],
  enemy: readonly Combatant[],
  rules: RuleSwitches,
): number {
  const lead = intelligenceRating(force, rules) - intelligenceRating(enemy, rules);
  const guns = force.filter((unit) => gunsOf('card' in unit ? unit.card : factsOf(unit, rules)).length > 0);
  return Math.max(0, Math.min(lead, guns.length));
}

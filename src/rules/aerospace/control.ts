/** Control Rolls: in an engagement, and in the End Phase (pp. 181, 184–185). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { Position } from '../attack/air.ts';
import { airPart } from '../attack/airNumber.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import { pilotOf } from '../pilots/pilot.ts';
import type { RuleSwitches } from '../switches.ts';
import { ALTITUDES, type Altitude, ASSUMED_ALTITUDE, lowerBy } from '../unit/altitude.ts';
import { type Combatant, factsOf, isShutDown, type UnitFacts } from '../unit/facts.ts';
import { isMarked, UNIT_MARKERS } from '../unit/markers.ts';
import { override, part, sum, table, type Working } from '../working.ts';

export const CONTROL_MODIFIERS = table('Control Rolls', '181, 184–187', {
  atmosphere: { label: 'Atmosphere', value: 2, text: 'On every Control Roll over a ground table' },
  thruster: { label: 'Thruster Hit', value: 4, text: 'In the End Phase and on landing' },
  wash: { label: 'Caught in the wash', value: 3, text: 'On a roll that Ride the Wash forces' },
});

/** Why a unit makes a Control Roll. `wash` is one that a pilot with Ride the Wash forces. */
export type ControlCause = 'engagement' | 'endPhase' | 'wash';

/** What 2D6 must come to. */
export function controlNumber(unit: UnitFacts, cause: ControlCause): Working {
  const { atmosphere, thruster, wash } = CONTROL_MODIFIERS.rows;
  const [eased] = pilotOf(unit)
    .list.map(({ title, hooks }) => part(title, -(hooks?.easesControl ?? 0)))
    .sort((a, b) => a.value - b.value);
  return sum(
    part('Skill', unit.skill),
    part(atmosphere.label, atmosphere.value),
    eased,
    ...abilitiesOf(unit.specials).parts(({ hooks }) => hooks.controlModifier),
    airPart('crewHit', unit.crewHit),
    isMarked(unit, 'interference') && part(UNIT_MARKERS.rows.interference.label, 1),
    cause === 'endPhase' && unit.thrusterHit && part(thruster.label, thruster.value),
    cause === 'wash' && part(wash.label, wash.value),
  );
}

function* control(number: Working, label: string, subject?: string): Procedure<boolean> {
  const roll = yield { purpose: 'control', dice: 2, label, needs: number.total, ...(subject && { subject }) };
  return roll >= number.total;
}

function* rollingAlone(number: Working): Procedure<boolean> {
  const passed = yield* control(number, 'Control Roll');
  yield { text: passed ? 'It passes' : 'It fails' };
  return passed;
}

/** One unit's roll by itself, such as its half of an engagement. */
export function resolveControl(number: Working, dice: readonly number[]): Progress<boolean> {
  return play(rollingAlone(number), dice);
}

export const POSITION_TEXTS: Record<Position, { label: string; text: string }> = {
  headOn: { label: 'Head-on', text: "Both passed. Each may fire at the other's front." },
  tailing: {
    label: 'Tailing',
    text: 'Only the attacker passed. It is tailing, and the target may answer only with REAR.',
  },
  tailed: {
    label: 'Tailed',
    text: 'Only the target passed. It is tailing, and the attacker may fire only REAR.',
  },
  lost: {
    label: 'Neither',
    text: 'Both failed. Neither fires at the other, but each may attack the ground.',
  },
};

/** The same engagement, as the other unit has it. */
export function reversed(position: Position): Position {
  if (position === 'tailing') return 'tailed';
  return position === 'tailed' ? 'tailing' : position;
}

function* engaging(attacker: UnitFacts, target: UnitFacts): Procedure<Position> {
  const own = yield* control(controlNumber(attacker, 'engagement'), "Attacker's Control Roll", 'attacker');
  const theirs = yield* control(controlNumber(target, 'engagement'), "Target's Control Roll", 'target');
  const position = own ? (theirs ? 'headOn' : 'tailing') : theirs ? 'tailed' : 'lost';
  yield { text: POSITION_TEXTS[position].text };
  return position;
}

/** Both Control Rolls of an air-to-air engagement, as far as the dice so far take them. */
export function resolveEngagement(
  attacker: Combatant,
  target: Combatant,
  rules: RuleSwitches,
  dice: readonly number[],
): Progress<Position> {
  return play(engaging(factsOf(attacker, rules), factsOf(target, rules)), dice);
}

export interface Descent {
  from: Altitude;
  /** Null is a crash, which destroys it and all that it carries. */
  to: Altitude | null;
  /** Null when it fell without a roll. */
  number: Working | null;
}

/** Shut down or at Thrust 0, it drops in every End Phase without a roll. */
export function isFalling(unit: UnitFacts): boolean {
  return isShutDown(unit) || !unit.hasMove;
}

export function describeDescent({ from, to }: Pick<Descent, 'from' | 'to'>): string {
  if (to === null) return 'crashes and is destroyed';
  return `${to === from ? 'stays at' : 'drops to'} ${ALTITUDES.rows[to].label} altitude`;
}

/** `falling` is an End Phase without power, in which there is no roll. */
export type DescentCause = 'falling' | Exclude<ControlCause, 'engagement'>;

function* descending(unit: UnitFacts, cause: DescentCause, set?: number): Procedure<Descent> {
  const from = unit.altitude ?? ASSUMED_ALTITUDE;
  const number = cause === 'falling' ? null : override(controlNumber(unit, cause), set);
  const holds = number !== null && (yield* control(number, 'Control Roll'));
  const descent = { from, to: holds ? from : lowerBy(from, cause === 'wash' ? 2 : 1), number };
  yield { text: `It ${describeDescent(descent)}`, ...(number && { working: number }) };
  return descent;
}

/** A Control Roll that costs height if it fails. `set` overrides the number. */
export function resolveDescent(
  unit: Combatant,
  cause: DescentCause,
  rules: RuleSwitches,
  dice: readonly number[],
  set?: number,
): Progress<Descent> {
  return play(descending(factsOf(unit, rules), cause, set), dice);
}

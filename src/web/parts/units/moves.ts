/** What a screen offers for a unit's move. */

import type { PlayerView } from '../../../game/roster/view.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { type Cards, loadedOf, modesFor } from '../../../game/units/aboard.ts';
import { ceilingBelow, fliesOnThrust } from '../../../game/units/flight.ts';
import { canGoHullDown } from '../../../game/units/hullDown.ts';
import type { Mover } from '../../../game/units/movers.ts';
import { combatantOf, modesOf, statusNow } from '../../../game/units/status.ts';
import type { InFire, Unit, UnitMove } from '../../../game/units/unit.ts';
import { CHARGE_KINDS, type Charge } from '../../../game/units/unit.ts';
import { targetNumber } from '../../../rules/attack/targetNumber.ts';
import { currentMove } from '../../../rules/force/transport.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { Altitude } from '../../../rules/unit/altitude.ts';
import { hovers, isAerospace } from '../../../rules/unit/facts.ts';
import { type MoveMode, moveAllowance } from '../../../rules/unit/moveModes.ts';
import { FOOTINGS, type Footing } from './wording.ts';

/** A charge goes with the mode that it was declared for. Where the unit stands does not. */
function withMode(move: UnitMove | undefined, mode: MoveMode): UnitMove {
  return { ...move, mode, charge: move?.mode === mode ? move.charge : undefined };
}

/** One mode for a whole lance. A unit that cannot jump or sprint goes on the ground, and an immobile one is left out, as are passengers and aerospace units. */
export function lanceMoves(
  table: Cards,
  units: readonly Unit[],
  mode: MoveMode,
): { unitId: string; move: UnitMove }[] {
  return units.flatMap((unit) => {
    const modes = modesFor(table, unit);
    if (modes.length === 0 || unit.transfer || fliesOnThrust(unit)) return [];
    return { unitId: unit.id, move: withMode(unit.move, modes.includes(mode) ? mode : 'ground') };
  });
}

/** One altitude for those that can fly. One that lost height goes as high as it may. */
export function flightMoves(
  table: Cards,
  units: readonly Unit[],
  altitude: Altitude,
): { unitId: string; move: UnitMove }[] {
  return units
    .filter((unit) => fliesOnThrust(unit) && modesFor(table, unit).length > 0)
    .map((unit) => ({
      unitId: unit.id,
      move: { mode: 'ground', altitude: ceilingBelow(unit, altitude) ?? altitude },
    }));
}

/** These movers with only the units whose part of the Movement Phase it is: the ground's, or with `air` the air's. */
export function moversAtStage(movers: readonly Mover[], air: boolean): Mover[] {
  const staged = movers.flatMap((mover) => {
    const units = mover.units.filter((unit) => fliesOnThrust(unit) === air);
    if (units.length === mover.units.length) return mover;
    return units.length > 0
      ? { ...mover, units, toMove: mover.canMove && units.every(({ move }) => !move) }
      : [];
  });
  // Ground units that arrive late are moved among the aerospace units.
  return air && staged.length === 0 ? [...movers] : staged;
}

/** Whether marking that mode for the lance would change no unit's mode. */
export function hasMode(table: Cards, units: readonly Unit[], mode: MoveMode): boolean {
  return lanceMoves(table, units, mode).every(({ unitId, move }) =>
    units.some((unit) => unit.id === unitId && unit.move?.mode === move.mode),
  );
}

/** Whether that mover is the last that the turn has to mark. In doubt, as after unmarked turns, it is not. */
export function completesTurn(
  pieceId: string,
  movers: readonly Pick<Mover, 'id' | 'toMove'>[],
  turn: Pick<TurnView, 'lances'>,
  player: Pick<PlayerView, 'unmoved' | 'onPaper'>,
): boolean {
  const unmarked = movers.filter(({ toMove }) => toMove);
  if (!unmarked.some(({ id }) => id === pieceId)) return false;
  return turn.lances === 1 || (player.onPaper === 0 && player.unmoved - unmarked.length + 1 >= turn.lances);
}

/** `10"`, or nothing where a mode has no distance. */
export function distanceText(table: Cards, unit: Unit, mode: MoveMode): string {
  if (unit.transfer) return '';
  const { ground, jump, sprint } = currentMove(loadedOf(table, unit), table.settings.rules);
  const allowance = moveAllowance({ ground: ground.total, jump: jump.total }, mode);
  return allowance.allowed && allowance.inches > 0 && sprint > 0 ? `${allowance.inches}"` : '';
}

export function footingsOf(unit: Unit, rules: RuleSwitches): Footing[] {
  const { type } = unit.card;
  const { motive } = statusNow(unit, rules);
  const flies = hovers(motive) || isAerospace({ type, motive });
  const applies: Record<Footing, boolean> = {
    inWater: !flies,
    submerged: !flies,
    hullDown: canGoHullDown(unit, rules),
    landed: flies,
  };
  return FOOTINGS.filter((footing) => applies[footing] || unit.move?.[footing]);
}

/** The move that was marked, or else the likeliest one. */
export function moveThrough(unit: Unit, inFire: InFire, rules: RuleSwitches): UnitMove {
  const likeliest = inFire.path === 'stayed' ? 'still' : 'ground';
  const mode = modesOf(statusNow(unit, rules)).length > 0 ? likeliest : 'immobile';
  return { mode, ...unit.move, inFire };
}

/** The attack that this unit could declare with such a move. */
export function chargeKindOf(unit: Unit, mode: MoveMode, rules: RuleSwitches): Charge['kind'] | undefined {
  const attacker = { ...combatantOf(unit), moved: mode };
  return CHARGE_KINDS.find((kind) => targetNumber(attacker, {}, { kind }, rules).allowed);
}

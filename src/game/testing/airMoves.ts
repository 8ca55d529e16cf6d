/** Random commands about what flies. */
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import { descentsOwed } from '../aerospace/descents.ts';
import { allPlayers } from '../engine/lookup.ts';
import { fliesOnThrust } from '../units/flight.ts';
import type { Chooser, Moves } from './moves.ts';
import { anyParty, on } from './unitMoves.ts';

const anyPlayer = (c: Chooser) => c.pick(allPlayers(c.game.battle));
const anyFighter = (c: Chooser) => c.pick(Object.values(c.game.battle.units).filter(fliesOnThrust));

function paperFighter(c: Chooser) {
  const paper = {
    type: 'AF',
    altitude: c.pick(ALTITUDE_NAMES),
    damage: [3, 3, 3, 0],
    pilotAbilities: ['Ride the Wash'],
  };
  return anyPlayer(c) && { playerId: anyPlayer(c).id, paper, name: c.pick(['Kite', 'Tern']) };
}

function anyFlyer(c: Chooser) {
  const unit = c.between(0, 2) > 0 && anyFighter(c);
  return unit ? { unitId: unit.id } : paperFighter(c);
}

const inCombat = (c: Chooser) => c.view.phase === 'combat' && anyFlyer(c);
const sortie = (c: Chooser, attacker) => ({ round: c.view.round, attacker, rollRest: true });
const duel = (c: Chooser, attacker) => ({ ...sortie(c, attacker), target: anyFlyer(c) });
const run = (c: Chooser, attacker) => ({ ...sortie(c, attacker), targets: [{ target: anyParty(c) }] });

export const AIR_MOVES: Moves = {
  setPaperFlying: on(anyPlayer, 1, (c, { id }) => ({ playerId: id, lances: c.between(0, 2) })),
  loadBombs: on(anyFighter, 2, (c, { id }) => ({
    unitId: id,
    bombs: ['inferno', 'cluster'].slice(c.between(0, 2)),
  })),
  strafe: on(inCombat, 3, run),
  dropBomb: on(inCombat, 3, (c, attacker) => ({ ...run(c, attacker), bomb: 'cluster' })),
  engage: on(inCombat, 2, duel),
  rideTheWash: on(inCombat, 2, duel),
  controlRoll: on(
    (c) => c.pick(descentsOwed(c.game.battle)),
    25,
    (c, { unit }) => ({ round: c.view.round, unitId: unit.id, rollRest: true }),
  ),
};

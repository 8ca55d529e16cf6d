/** Random commands about transports, Initiative tokens, counted uses and engines. */
import { INITIATIVE_TOKEN_NAMES } from '../../rules/force/initiative.ts';
import { isPassenger } from '../../rules/force/transport.ts';
import { owesEngineRoll } from '../abilities/endPhase.ts';
import { seatOn } from '../units/aboard.ts';
import { findUnit, unitsIn } from '../units/unit.ts';
import type { Chooser, Moves } from './moves.ts';
import { on } from './unitMoves.ts';

const units = ({ game }: Chooser) => Object.values(game.battle.units);

function having(special: string, phase?: string) {
  return (c: Chooser) =>
    (!phase || c.view.phase === phase) &&
    c.pick(units(c).filter(({ card }) => card.specials.includes(special)));
}

/** A passenger, and a friend with room for it. */
function anySeat(c: Chooser) {
  const { battle } = c.game;
  const unit = c.pick(units(c).filter(({ card }) => isPassenger(card)));
  if (!unit) return undefined;
  const friends = unitsIn(
    battle,
    findUnit(battle, unit.id).side.players.flatMap(({ force }) => force),
  );
  const carrier = c.pick(friends.filter((friend) => seatOn(battle, unit, friend).allowed));
  return { unitId: unit.id, carrierId: carrier?.id ?? null };
}

const inRound =
  (more) =>
  (c: Chooser, { id }) => ({ round: c.view.round, unitId: id, ...more(c) });

export const ABILITY_MOVES: Moves = {
  setAboard: on(anySeat, 4, (_, seat) => seat),
  mount: on(
    (c) => c.view.phase === 'movement' && anySeat(c),
    10,
    (c, seat) => ({ round: c.view.round, ...seat }),
  ),
  dismount: on(
    (c) => c.view.phase === 'movement' && c.pick(units(c).filter(({ aboard }) => aboard)),
    8,
    inRound((c) => ({ jump: c.pick([true, undefined]) })),
  ),
  placeToken: on(having('MHQ4'), 2, (c, { id }) => ({ unitId: id, token: c.pick(INITIATIVE_TOKEN_NAMES) })),
  jamToken: on(
    having('MHQ4', 'initiative'),
    15,
    inRound((c) => ({ jammed: c.pick([true, true, false]) })),
  ),
  spendUse: on(
    having('MDS2'),
    2,
    inRound((c) => ({ key: 'MDS', by: c.pick([1, 1, -1]) })),
  ),
  runHot: on(
    having('TSM', 'end'),
    10,
    inRound((c) => ({ on: c.pick([true, true, false]) })),
  ),
  rollEngine: on(
    (c) => c.view.phase === 'end' && c.pick(units(c).filter((unit) => owesEngineRoll(c.game.battle, unit))),
    60,
    inRound((c) => ({ dice: c.pick([7, 12]) })),
  ),
};

/** Random commands about pilot abilities and formations. */
import { tauntsLeft } from '../combat/taunts.ts';
import { allPlayers } from '../engine/lookup.ts';
import { bonusOf } from '../pilots/bonus.ts';
import { tacticianOf } from '../pilots/initiative.ts';
import type { Chooser, Moves } from './moves.ts';
import { anyParty, anyUnit, on } from './unitMoves.ts';

const units = ({ game }: Chooser) => Object.values(game.battle.units);
const lances = ({ game }: Chooser) => allPlayers(game.battle).flatMap(({ force }) => force);

function anyGrant(c: Chooser) {
  const grants = lances(c).flatMap((lance) =>
    (bonusOf(c.game.battle, lance)?.grants ?? []).map((held, grant) => ({ lanceId: lance.id, grant, held })),
  );
  return c.pick(grants);
}

function anySupport(c: Chooser) {
  const pairs = c.game.battle.sides.flatMap(({ players }) => {
    const own = players.flatMap(({ force }) => force).filter(({ formation }) => formation);
    const supporting = own.find(({ formation }) => formation === 'Support');
    const others = own.filter(({ formation }) => formation !== 'Support');
    return supporting ? others.map(({ id }) => ({ lanceId: supporting.id, supportedId: id })) : [];
  });
  return c.pick(pairs);
}

export const PILOT_MOVES: Moves = {
  assignBonus: on(anyGrant, 3, (c, { lanceId, grant, held }) => ({
    round: c.view.round,
    lanceId,
    grant,
    holders: held.candidateIds.slice(c.between(1, 3)).map((unitId) => ({ unitId })),
  })),
  nameSupported: on(anySupport, 4, (_, pair) => pair),
  nameQuarry: on(
    (c) => c.pick(units(c).filter(({ pilotAbilities }) => pilotAbilities?.includes('Blood Stalker'))),
    2,
    (c, { id }) => ({ unitId: id, quarryId: c.pick([anyUnit(c).id, c.pick(lances(c)).id, null]) }),
  ),
  rerollInitiative: on(
    (c) => c.game.battle.sides.find((side) => tacticianOf(c.game.battle, side)),
    25,
    (c, { id }) => ({ round: c.view.round, sideId: id }),
  ),
  taunt: on(
    (c) =>
      c.view.phase === 'combat' &&
      c.pick(units(c).filter((unit) => tauntsLeft(c.game.battle, unit).length > 0)),
    15,
    (c, unit) => ({
      round: c.view.round,
      unitId: unit.id,
      kind: c.pick(tauntsLeft(c.game.battle, unit)),
      target: anyParty(c),
      dice: c.pick([12, 'roll']),
    }),
  ),
};

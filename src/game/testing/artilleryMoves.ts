/** Random commands about artillery. */
import { allPlayers } from '../engine/lookup.ts';
import type { Chooser, Moves } from './moves.ts';
import { anyParty, on } from './unitMoves.ts';

function anyGun({ game, view, pick }: Chooser) {
  if (view.phase !== 'combat' && view.phase !== 'end') return undefined;
  const cards = Object.values(game.battle.units).filter(({ card }) => card.specials.includes('ARTLT-2'));
  const playerId = pick(allPlayers(game.battle))?.id;
  const attacker = pick([...cards.map(({ id }) => ({ unitId: id })), playerId && { playerId, paper: {} }]);
  return attacker && { round: view.round, late: true, attacker, gun: 'ARTLT' };
}

export const anyShell = ({ game, pick }: Chooser) =>
  pick(game.battle.sides.flatMap(({ gunnery }) => gunnery?.shells ?? []));

function blast(c: Chooser) {
  const pieceId = c.pick(Object.keys(c.view.field.pieces));
  const parties = [anyParty(c), anyParty(c), pieceId && { pieceId }].filter(Boolean).slice(c.between(0, 2));
  return {
    targets: parties.map((target) => ({ target, ring: c.between(0, 1) })),
    ...c.pick([{ rollRest: true }, { rolls: [{ purpose: 'toHit', total: 12 }], oweRest: true }]),
  };
}

export const ARTILLERY_MOVES: Moves = {
  fireGun: on(anyGun, 6, (c, gun) => ({ ...gun, attack: c.pick([{}, { kind: 'indirect' }]), ...blast(c) })),
  plotShell: on(anyGun, 3, (c, gun) => ({
    ...gun,
    point: c.pick(['Ford', 'Mill']),
    inches: c.pick([20, 20, 80]),
  })),
  landShell: on(anyShell, 12, (c, { id }) => ({ round: c.view.round, late: true, shellId: id, ...blast(c) })),
  dropShell: on(anyShell, 3, (_, { id }) => ({ shellId: id })),
};

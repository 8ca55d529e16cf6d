/** Random commands about cards. */

import { undamaged } from '../../rules/card/condition.ts';
import { allPlayers } from '../engine/lookup.ts';
import { REROLL_SOURCES } from '../pilots/uses.ts';
import { moversOf } from '../units/movers.ts';
import { card, lance, SOME_CARDS, SOME_FORMATIONS, SOME_PILOTS } from './cards.ts';
import type { Chooser, Moves } from './moves.ts';

const players = ({ game }: Chooser) => allPlayers(game.battle);
export const anyUnit = ({ game, pick }: Chooser) => pick(Object.values(game.battle.units));
const anyLance = (c: Chooser) => c.pick(players(c).flatMap(({ force }) => force));
const someCards = ({ pick, between }: Chooser) =>
  Array.from({ length: between(1, 3) }, () => pick(SOME_CARDS));

/** A combustion engine arrives damaged, or its roll would hardly ever be due. */
function someLance(c: Chooser) {
  const { name, units } = lance(`Lance ${c.view.seq}`, ...someCards(c));
  const condition = { ...undamaged(), effects: ['engine'] };
  return {
    name,
    units: units.map((unit) => (unit.card.specials.includes('EE') ? { ...unit, condition } : unit)),
  };
}

/** A lance of three cards, and so large enough for a bonus, is given a formation and pilots. One of two supports. */
function someFormation(c: Chooser) {
  const made = someLance(c);
  if (made.units.length < 3) return made.units.length === 2 ? { ...made, formation: 'Support' } : made;
  const units = made.units.map((unit, at) => ({ ...unit, ...SOME_PILOTS[at] }));
  return { ...made, units, formation: c.pick(SOME_FORMATIONS) };
}

export const on = (find, weight: number, make) => ({
  weight,
  make(chooser: Chooser) {
    const found = find(chooser);
    return found && make(chooser, found);
  },
});

export function anyParty(c: Chooser) {
  const playerId = c.pick(players(c))?.id;
  const paper = playerId && { playerId, paper: { skill: 2, damage: [3, 3, 3, 0] } };
  return c.between(0, 4) > 0 && anyUnit(c) ? { unitId: anyUnit(c).id } : paper;
}

export const UNIT_MOVES: Moves = {
  addForce: on(
    (c) => c.pick(players(c)),
    8,
    (c, { id }) => ({
      playerId: id,
      lances: [{ ...someFormation(c), reserve: c.between(0, 4) === 0 }],
    }),
  ),
  addUnits: on(anyLance, 1, (c, { id }) => ({ lanceId: id, units: lance('', ...someCards(c)).units })),
  removeUnit: on(anyUnit, 2, (_, { id }) => ({ unitId: id })),
  removeLance: on(anyLance, 1, (_, { id }) => ({ lanceId: id })),
  regroupUnit: on(anyUnit, 2, (c, { id }) => ({
    unitId: id,
    ...c.pick([{ newLance: 'Split' }, { lanceId: anyLance(c).id }]),
  })),
  editLance: on(anyLance, 3, (c, { id, reserve }) => ({
    lanceId: id,
    ...c.pick([
      { name: 'Renamed' },
      { reserve: !reserve },
      { formation: c.pick([...SOME_FORMATIONS, null]) },
    ]),
  })),
  editUnit: on(anyUnit, 1, (c, { id }) => ({
    unitId: id,
    ...c.pick([
      { nickname: 'Old Faithful' },
      c.pick(SOME_PILOTS),
      { card: card('Refit', { armor: 1, structure: 1 }) },
    ]),
  })),
  correctUnit: on(anyUnit, 4, (c, { id }) => ({
    unitId: id,
    ...c.pick([
      { condition: { heat: c.pick([0, 4]) } },
      { condition: { effects: c.pick([[], ['destroyed'], ['crewStunned']]), lostStructure: 0 } },
      { pending: { armor: 0, effects: c.pick([[], ['mp']]) } },
      { combat: { fired: true, overheat: 4 } },
    ]),
  })),
  markMoves: on(
    (c) =>
      c.view.phase === 'movement' && c.pick(players(c).flatMap((player) => moversOf(c.game.battle, player))),
    10,
    (c, { units }) => ({
      round: c.view.round,
      moves: units.map(({ id }) => ({
        unitId: id,
        move: c.pick([
          { mode: 'ground' },
          { mode: 'ground', inFire: { path: 'crossed' } },
          { mode: 'still', inWater: true },
          null,
        ]),
      })),
    }),
  ),
  attack: on(
    (c) => (c.view.phase === 'combat' || (c.view.phase === 'end' && c.between(0, 9) === 0)) && anyParty(c),
    40,
    (c, attacker) => ({
      round: c.view.round,
      attacker,
      target: c.pick([
        anyParty(c),
        anyParty(c),
        ...Object.keys(c.view.field.pieces)
          .slice(0, 1)
          .map((pieceId) => ({ pieceId })),
      ]),
      attack: c.pick([
        {},
        { overheat: 4 },
        { fromRear: true },
        { kind: 'charge', inchesMoved: 10 },
        { kind: 'indirect' },
        { using: ['Human TRO', 'Multi-Tasker'] },
      ]),
      ...(c.between(0, 7) === 0 && {
        rerolls: [{ source: c.pick(REROLL_SOURCES), at: 0, was: [{ purpose: 'toHit', total: 2 }] }],
      }),
      ...c.pick([{ rollRest: true }, { rolls: [{ purpose: 'toHit', total: 12 }], oweRest: true }]),
      late: true,
    }),
  ),
  noShot: on(
    (c) => c.view.phase === 'combat' && anyUnit(c),
    4,
    (c, { id }) => ({ round: c.view.round, unitId: id }),
  ),
  finishHit: on(
    (c) => c.pick(Object.keys(c.view.owedHits)),
    20,
    (_, hitId) => ({ hitId, rollRest: true }),
  ),
  takeDamage: on(anyUnit, 4, (c, { id }) => ({ unitId: id, damage: c.between(1, 5), rollRest: true })),
};

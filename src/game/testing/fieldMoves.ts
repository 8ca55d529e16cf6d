/** Random commands about terrain, fire and smoke. */

import { allPlayers } from '../engine/lookup.ts';
import { scenarioOf } from '../scenario/data.ts';
import type { Chooser, Moves } from './moves.ts';
import { anyUnit, on } from './unitMoves.ts';

const TERRAINS = ['lightWoods', 'heavyJungle', 'lightBuilding', 'clear', 'industrial', 'paved', null];

const always = () => true;
const withFire = ({ view }: Chooser) => view.settings.fire;
const pieces = ({ view }: Chooser) => Object.values(view.field.pieces);
const anyPiece = (c: Chooser) => c.pick(pieces(c));
const anyFire = (c: Chooser) => c.pick(pieces(c).filter(({ fire }) => fire));
const anyPlayer = ({ view, pick }: Chooser) => pick(allPlayers(view));
const someRef = (c: Chooser) =>
  c.pick([{ terrain: c.pick(TERRAINS) }, ...pieces(c).map(({ id }) => ({ pieceId: id }))]);

export const FIELD_MOVES: Moves = {
  addPieces: on(always, 2, (c) => ({ pieces: [{ terrain: c.pick(TERRAINS) }] })),
  editPiece: on(anyPiece, 1, (c, { id }) => ({
    pieceId: id,
    ...c.pick([{ tf: c.between(0, 4) }, { at: { x: 3, y: 4 } }, { terrain: c.pick(TERRAINS) }]),
  })),
  damagePiece: on(anyPiece, 2, (c, { id }) => ({ pieceId: id, damage: c.between(1, 6) })),
  clearWoods: on(
    ({ view }) =>
      view.phase === 'combat' && Object.values(view.units).find(({ card }) => card.specials.includes('SAW')),
    8,
    (c, { id }) => ({ round: c.view.round, unitId: id, piece: { terrain: 'lightWoods' } }),
  ),
  removeFromField: on(
    ({ view: { field }, pick }) =>
      pick(Object.keys({ ...field.pieces, ...field.clouds, ...field.crews, ...field.inFire })),
    1,
    (_, itemId) => ({ itemId }),
  ),
  editScenario: on(always, 1, () => ({ notes: 'Hold the ridge.\nAt all costs.' })),
  setVictoryPoints: on(always, 1, (c) => ({ sideId: c.pick(c.view.sides).id, points: c.between(0, 5) })),
  changeVictoryPoints: on(always, 1, (c) => ({ sideId: c.pick(c.view.sides).id, by: c.pick([-1, 1, 5]) })),
  loadScenario: on(
    (c) => !withFire(c),
    4,
    ({ view, pick }) => ({
      scenario: {
        ...scenarioOf(view),
        fire: true,
        shiftingWind: pick([true, false]),
        arrivals: [{ side: 1, round: view.round + pick([0, 1]) || 1, name: 'Relief' }],
      },
    }),
  ),
  setWeather: on(withFire, 2, (c) =>
    c.pick([{ windDice: { direction: 'roll', force: 'roll' } }, { conditions: c.pick([[], ['hot']]) }]),
  ),
  ignite: on(withFire, 6, (c) => ({
    piece: someRef(c),
    deliberate: true,
    inferno: c.pick([true, false]),
    dice: c.pick([12, 'roll']),
  })),
  correctFire: on(anyFire, 1, (c, { id }) => ({
    pieceId: id,
    ...c.pick([{ burning: true }, { burning: false }, { smoke: null }]),
  })),
  blastFire: on(
    (c) => pieces(c).find(({ fire }) => fire?.outRound === null && !fire.inferno),
    12,
    (_, { id }) => ({ pieceId: id, damage: 4 }),
  ),
  placeSmoke: on(withFire, 1, (c) => ({ launcherDamage: c.between(1, 4) })),
  editCloud: on(
    ({ view, pick }) => pick(Object.keys(view.field.clouds)),
    20,
    (_, cloudId) => ({ cloudId, density: 'heavy' }),
  ),
  setDownwind: on(anyFire, 3, (c, { id }) => ({
    fireId: id,
    piece: someRef(c),
    gapInches: c.pick([0, 2, null]),
  })),
  markInFire: on(
    (c) => anyFire(c) && anyPlayer(c),
    1,
    (c, { id }) => ({
      round: c.view.round,
      playerId: id,
      name: 'Tank',
      paper: { type: 'CV' },
      path: 'crossed',
    }),
  ),
  fightFire: on(anyFire, 2, (c, { id }) => ({
    round: c.view.round,
    pieceId: id,
    crew: c.pick([
      { unitId: anyUnit(c)?.id ?? 'none' },
      { playerId: anyPlayer(c)?.id ?? 'none', kind: 'ff', units: 2 },
    ]),
  })),
  settleFires: on(
    ({ view }) => view.end?.fireOwed,
    60,
    ({ view }) => ({ round: view.round, rollRest: true }),
  ),
};

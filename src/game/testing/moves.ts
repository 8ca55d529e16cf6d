/** The commands that random games are made of. A new concern writes its own table of moves and spreads it into `MOVES`. */

import { standingSince } from '../engine/history/timeline.ts';
import { allPlayers, placeOf } from '../engine/lookup.ts';
import type { Game } from '../game.ts';
import type { View } from '../view.ts';
import { ABILITY_MOVES } from './abilityMoves.ts';
import { AIR_MOVES } from './airMoves.ts';
import { ARTILLERY_MOVES } from './artilleryMoves.ts';
import { ENDING_MOVES } from './endingMoves.ts';
import { FIELD_MOVES } from './fieldMoves.ts';
import { NETWORK_MOVES } from './networkMoves.ts';
import { PILOT_MOVES } from './pilotMoves.ts';
import { SCENARIO_MOVES } from './scenarioMoves.ts';
import { SUPPORT_MOVES } from './supportMoves.ts';
import { UNIT_MOVES } from './unitMoves.ts';

/** What a move looks at, and its seeded choices. */
export interface Chooser {
  game: Game;
  /** The host's view. */
  view: View;
  /** One of the options, or undefined when there are none. */
  pick<T>(options: readonly T[]): T;
  between(min: number, max: number): number;
}

export interface Move {
  weight: number;
  /** The command's fields, or nothing when it makes no sense now. It need not be legal. */
  make(chooser: Chooser): object | false | undefined;
}

/** By command type. */
export type Moves = Record<string, Move>;

/** Every secret identity in a random game has these in it. */
export const PLANTED = { name: 'Hushhush', color: '#5ec2e7' };

export const secretOf = (sideId: string) => ({ name: `${PLANTED.name} ${sideId}.`, color: PLANTED.color });

const move = (weight: number, make: Move['make']): Move => ({ weight, make });
const sideId = ({ view, pick }: Chooser) => pick(view.sides).id;
const flag = ({ pick }: Chooser) => pick([true, false]);
const first = ({ pick }: Chooser) => pick([undefined, 'unmoved', 'moved']);
const seen = ({ view, pick }: Chooser) => pick([undefined, view.seq, Math.max(0, view.seq - 2)]);
const onTurn = ({ view, pick }: Chooser) => view.turns.length > 0 && { turnId: pick(view.turns).id };

/** Half the time it is a player who is up, since that is where edits are hardest. */
function onPlayer(make) {
  return (chooser: Chooser) => {
    const { view, pick } = chooser;
    const playerId = (flag(chooser) && pick(view.turns)?.playerId) || pick(allPlayers(view))?.id;
    if (!playerId) return undefined;
    const { side, player } = placeOf(view, playerId);
    const mateId = pick(side.players.filter((other) => other !== player))?.id;
    return make(chooser, { playerId, player, side, mateId });
  };
}

function recentSeq({ game, pick }: Chooser) {
  return pick(standingSince(game, 0).slice(-5))?.seq;
}

const TURN_MOVES: Moves = {
  startGame: move(
    60,
    ({ view }) => view.phase === 'setup' && !view.deploying && { order: view.order.slice(-1) },
  ),
  endDeployment: move(25, (c) => c.view.deploying && { seen: seen(c) }),
  setInitiative: move(60, ({ view: { initiative, round }, pick }) => {
    if (!initiative) return undefined;
    const rolling = pick([initiative.waitingFor, [pick(initiative.rolling)]]);
    return { round, rolls: Object.fromEntries(rolling.map((id) => [id, pick([5, 6, 7, 8, 'roll'])])) };
  }),
  pickOrder: move(8, ({ view }) => view.initiative && { round: view.round, order: view.order.toReversed() }),
  startTurn: move(12, onTurn),
  finishTurn: move(70, onTurn),
  putOffTurn: move(8, onTurn),
  endPhase: move(1, ({ view: { turns, round, phase } }) => turns.length > 0 && round > 0 && { round, phase }),
  markReady: move(20, ({ view, pick }) => {
    const playerId = pick(view.end?.waitingFor ?? []);
    return playerId && { round: view.round, playerId };
  }),
  nextRound: move(60, ({ view }) => view.end && { round: view.round }),
  endGame: move(1, (c) => ({ seen: seen(c) })),
};

const ROSTER_MOVES: Moves = {
  addPlayer: move(3, (c) => ({ sideId: sideId(c), name: `New ${c.view.seq}`, lances: c.between(0, 3) })),
  renamePlayer: move(
    1,
    onPlayer((c, { playerId }) => ({ playerId, name: `Renamed ${c.view.seq}` })),
  ),
  changeLances: move(
    3,
    onPlayer((c, { playerId }) => ({ playerId, by: c.pick([-2, -1, 1]), first: first(c) })),
  ),
  setLances: move(
    4,
    onPlayer((c, { playerId }) => ({ playerId, lances: c.between(0, 4), first: first(c) })),
  ),
  giveLances: move(
    7,
    onPlayer(
      (c, { playerId, player, mateId }) =>
        mateId && {
          fromId: playerId,
          toId: mateId,
          lances: c.between(1, player.lances || 1),
          first: first(c),
        },
    ),
  ),
  removePlayer: move(
    3,
    onPlayer((c, { playerId, mateId }) =>
      mateId && flag(c) ? { playerId, heirId: mateId } : { playerId, withLances: true },
    ),
  ),
  movePlayer: move(
    3,
    onPlayer((c, { playerId, side }) => ({
      playerId,
      ...c.pick([{ position: c.between(0, side.players.length - 1) }, { by: c.pick([-1, 1]) }]),
    })),
  ),
  changeSide: move(
    5,
    onPlayer((c, { playerId }) => ({ playerId, sideId: sideId(c) })),
  ),
  addSide: move(1, ({ view }) => ({ name: `Side ${view.seq}`, color: '#445566' })),
  removeSide: move(4, ({ view }) => {
    const empty = view.sides.find(({ players }) => players.length === 0);
    return empty && { sideId: empty.id };
  }),
  editSide: move(3, (c) => {
    const id = sideId(c);
    const changes = [{ name: `Side ${c.view.seq}` }, { initiativeBonus: c.between(-1, 1) }, { secret: null }];
    return { sideId: id, ...c.pick([...changes, { secret: secretOf(id) }]) };
  }),
  revealSide: move(1, (c) => ({ sideId: sideId(c) })),
};

const TABLE_MOVES: Moves = {
  setSettings: move(3, (c) =>
    c.pick([
      { frontLoaded: flag(c), forcedWithdrawal: flag(c) },
      { simultaneousCombat: flag(c) },
      { initiativeBonuses: flag(c) },
      { pilotAbilities: flag(c), formations: flag(c) },
      { moveBy: c.pick(['lance', 'unit']) },
    ]),
  ),
  setReminders: move(1, ({ pick }) => ({ minutes: pick([[], [0.5], [3, 1, 2]]) })),
  setAccess: move(1, (c) => ({ hostOnly: flag(c) })),
  pause: move(2, (c) => ({ seen: seen(c) })),
  resume: move(4, ({ view }) => view.clock.state === 'paused' && {}),
  undo: move(18, (c) => c.view.undo && { seq: c.pick([c.view.undo.seq, recentSeq(c), recentSeq(c)]) }),
  rollBack: move(2, (c) => c.view.undo && { seq: recentSeq(c), through: c.view.seq }),
  redo: move(25, ({ view }) => view.redo && { seq: view.redo.seq }),
};

/** A night of names and counts alone. */
export const PAPER_MOVES: Moves = { ...TURN_MOVES, ...ROSTER_MOVES, ...TABLE_MOVES };

export const MOVES: Moves = {
  ...PAPER_MOVES,
  ...UNIT_MOVES,
  ...FIELD_MOVES,
  ...SCENARIO_MOVES,
  ...NETWORK_MOVES,
  ...ABILITY_MOVES,
  ...PILOT_MOVES,
  ...ENDING_MOVES,
  ...SUPPORT_MOVES,
  ...ARTILLERY_MOVES,
  ...AIR_MOVES,
};

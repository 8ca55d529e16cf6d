/** Who acts in which step. The server opens steps with these functions, and the screens look ahead with them. */
import { passQuotas } from '../../rules/order.ts';
import { allPlayers, placeOf, sideOf } from '../engine/lookup.ts';
import { isMoving, type Phase } from '../engine/phases.ts';
import type { Settings } from '../settings/settings.ts';
import { type Deal, deal, type Share, successorOf } from './rotation.ts';
import type { Step, Turn } from './state.ts';

interface Counts {
  id: string;
  lances: number;
  unmoved: number;
  late: number;
  flying?: number;
  mixed?: number;
}

/** The part of a battle, or of a view, that decides the order of play. */
export interface TurnOrder {
  phase: Phase;
  deploying?: boolean;
  settings: Pick<Settings, 'frontLoaded' | 'simultaneousCombat'>;
  sides: readonly { id: string; nextUpId: string | null; players: readonly Counts[] }[];
  order: readonly string[];
  steps: readonly Step[];
  turns: readonly Omit<Turn, 'id'>[];
  doneIds: readonly string[];
}

/** The lances that a player can be asked to move in this pass. */
export function counted(player: Counts): number {
  return Math.max(0, player.unmoved - player.late - (player.flying ?? 0));
}

/** The unmoved lances of a side, without those that wait for the ground units. */
export function dueOf({ players }: { players: readonly Counts[] }): number {
  return players.reduce((total, { unmoved, flying = 0 }) => total + Math.max(0, unmoved - flying), 0);
}

export function waitsToFly({ flying, mixed }: Counts): boolean {
  return Boolean(flying || mixed);
}

/** The ground units have moved, so a player's aerospace units count. */
export function releaseFlights(player: Counts): void {
  player.unmoved = Math.min(player.lances, player.unmoved + (player.mixed ?? 0));
  delete player.flying;
  delete player.mixed;
}

/** The steps of a new pass; none when everything has moved. */
export function recount(table: TurnOrder): Step[] {
  const unmoved = table.order.map((sideId) => dueOf(sideOf(table, sideId)));
  const quotas = passQuotas(unmoved, table.settings.frontLoaded);
  return table.order
    .map((sideId, index) => ({ sideId, quota: quotas[index] ?? 0 }))
    .filter(({ quota }) => quota > 0);
}

export function dealStep(table: TurnOrder, step: Step): Deal {
  const side = sideOf(table, step.sideId);
  return deal(side, side.nextUpId, step.quota, counted);
}

/** Who would take a turn's lances if its player put it off. */
export function dealPutOff(table: TurnOrder, turn: Share): Deal {
  const { side } = placeOf(table, turn.playerId);
  const busy = (playerId: string): number =>
    table.turns.find((other) => other.playerId === playerId)?.lances ?? 0;
  return deal(side, successorOf(side, turn.playerId), turn.lances, (player) =>
    player.id === turn.playerId ? 0 : counted(player) - busy(player.id),
  );
}

/** The steps of Combat that open together next. */
export function nextCombatSteps(table: TurnOrder): readonly Step[] {
  return table.settings.simultaneousCombat ? table.steps : table.steps.slice(0, 1);
}

export function attackersIn(table: TurnOrder, steps: readonly Step[]): Share[] {
  return steps
    .flatMap((step) => sideOf(table, step.sideId).players)
    .filter(({ id, lances }) => lances > 0 && !table.doneIds.includes(id))
    .map(({ id, lances }) => ({ playerId: id, lances }));
}

/** The turns of each step still to come in this phase, if the roster stays as it is. */
export function comingSteps(table: TurnOrder): Share[][] {
  if (isMoving(table)) return comingMoves(table);
  if (table.phase !== 'combat') return [];
  const groups = table.settings.simultaneousCombat ? [table.steps] : table.steps.map((step) => [step]);
  const later = { ...table, doneIds: [...table.doneIds, ...table.turns.map(({ playerId }) => playerId)] };
  return groups.map((steps) => attackersIn(later, steps)).filter((shares) => shares.length > 0);
}

/** How many steps come before a player's next one; −1 if they have none left in this phase. */
export function stepsUntilMove(table: TurnOrder, playerId: string): number {
  return comingSteps(table).findIndex((shares) => shares.some((share) => share.playerId === playerId));
}

function comingMoves(table: TurnOrder): Share[][] {
  const sides = table.sides.map((side) => ({
    ...side,
    players: side.players.map((player) => ({ ...player })),
  }));
  const sketch = { ...table, sides };
  const move = (shares: readonly Share[]): void => {
    for (const { playerId, lances } of shares) placeOf(sketch, playerId).player.unmoved -= lances;
  };
  const coming: Share[][] = [];
  move(table.turns);
  let steps = table.steps;
  do {
    for (const step of steps) {
      const { shares, nextUpId } = dealStep(sketch, step);
      sideOf(sketch, step.sideId).nextUpId = nextUpId;
      move(shares);
      if (shares.length > 0) coming.push(shares);
    }
    for (const player of allPlayers(sketch)) player.late = 0;
    // Aerospace units are not deployed: they enter in round 1.
    if (!table.deploying && !sides.some(dueOf)) allPlayers(sketch).forEach(releaseFlights);
    steps = recount(sketch);
  } while (steps.length > 0);
  return coming;
}

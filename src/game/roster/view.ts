import type { GrantChoice } from '../../rules/formations/holders.ts';
import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import type { Viewing } from '../engine/concern.ts';
import { eachOf, shown } from '../engine/shown.ts';
import { moversOf } from '../units/movers.ts';
import type { Lance } from '../units/unit.ts';
import { hasReserves, onTable } from '../units/unit.ts';
import type { Identity, Player, Side } from './state.ts';

export interface PlayerView {
  id: string;
  name: string;
  lances: number;
  unmoved: number;
  late: number;
  flying?: number;
  mixed?: number;
  paperFlying?: number;
  fielded: number;
  joiningId: string | null;
  /** How many of `lances` are a typed count, and not cards. */
  onPaper: number;
  force: Lance[];
}

export interface SideView extends Identity {
  id: string;
  secret?: Identity;
  initiativeBonus: number;
  players: PlayerView[];
  nextUpId: string | null;
}

export interface RosterView {
  sides: SideView[];
}

const shownIdentity = shown<Identity>({ name: true, color: true });
const shownChoice = shown<GrantChoice>({ pick: true, holders: eachOf(shown({ unitId: true, picks: true })) });
const shownLances = eachOf(
  shown<Lance>({
    id: true,
    name: true,
    reserve: true,
    unitIds: true,
    memberIds: true,
    formation: true,
    attachment: true,
    kind: true,
    choices: (choices) => choices.map((choice) => choice && shownChoice(choice)),
    copied: true,
  }),
);

/** Whatever changes the count of a player's cards changes the player, so each is projected once. */
const playerViews = new WeakMap<Player, PlayerView>();

function playerView(battle: Battle, player: Player, toInsiders: boolean): PlayerView {
  let view = playerViews.get(player);
  if (!view) {
    const { id, name, lances, unmoved, late, flying, mixed, paperFlying, fielded, joiningId } = player;
    const onPaper = lances - moversOf(battle, player).length;
    view = {
      id,
      name,
      lances,
      unmoved,
      late,
      ...(flying && { flying }),
      ...(mixed && { mixed }),
      ...(paperFlying && { paperFlying }),
      fielded,
      joiningId,
      onPaper,
      force: shownLances(onTable(player.force)),
    };
    playerViews.set(player, view);
  }
  return toInsiders && hasReserves(player) ? { ...view, force: shownLances(player.force) } : view;
}

function sideView(battle: Battle, side: Side, audience: Audience): SideView {
  return {
    id: side.id,
    name: side.name,
    color: side.color,
    ...(side.secret && audience.includes(side.id) && { secret: shownIdentity(side.secret) }),
    initiativeBonus: side.initiativeBonus,
    nextUpId: side.nextUpId,
    players: side.players.map((player) => playerView(battle, player, audience.includes(side.id))),
  };
}

export function rosterView({ battle, audience }: Viewing): RosterView {
  return { sides: battle.sides.map((side) => sideView(battle, side, audience)) };
}

/** What Play again brings back: the sides, players, cards and scenario as the battle began, and the settings as they are now. */

import type { z } from 'zod';
import type { SupportCard } from '../rules/support/cards.ts';
import { withinScale } from '../rules/unit/heat.ts';
import type { Battle } from './battle.ts';
import { ENGINE } from './concerns.ts';
import type { Action } from './engine/action.ts';
import type { Audience } from './engine/audience.ts';
import { firstBattle, standingSince } from './engine/history/timeline.ts';
import { findPlayer, findSide } from './engine/lookup.ts';
import type { Who } from './engine/rights.ts';
import type { Game } from './game.ts';
import type { Identity, Player, Side } from './roster/state.ts';
import { idsOf, scenarioOf } from './scenario/data.ts';
import { objectivesSeenBy } from './scenario/objectives.ts';
import type { Scenario } from './scenario/schemas.ts';
import { planSeenBy } from './scenario/view.ts';
import type { Settings } from './settings/settings.ts';
import { type RematchSupport, supportAgain } from './support/rematch.ts';
import { moversOf } from './units/movers.ts';
import type { newUnit } from './units/schemas.ts';
import { type NewSeat, seatsIn } from './units/startMounted.ts';
import { crewOf, type Organisation, onTable, organisationOf, unitsIn } from './units/unit.ts';

export interface RematchPlayer {
  name: string;
  lances: number;
  /** How many of `lances` its cards make up. */
  carded: number;
  /** How many of the rest are aerospace. */
  paperFlying?: number;
  /** As `addForce` takes it. */
  force: (Organisation & {
    name: string;
    reserve: boolean;
    units: z.infer<typeof newUnit>[];
    seats?: NewSeat[];
  })[];
}

export interface RematchSide extends Identity {
  secret: Identity | null;
  /** The secret is sent so that it comes along, but this host has not asked to see it. */
  folded: boolean;
  initiativeBonus: number;
  players: RematchPlayer[];
  support?: RematchSupport;
}

export interface Rematch {
  settings: Settings;
  reminderMinutes: number[];
  hostOnly: boolean;
  sides: RematchSide[];
  /** An edited table of support cards. */
  supportCards?: SupportCard[];
  /** It holds every side's secret and reserves, as it does for the host alone. */
  whole: boolean;
  /** As `loadScenario` takes it. Only a game with a plan or an objective has one. */
  scenario?: Scenario;
}

/** By the action that started the game. Nothing before it can change while it stands. */
const beginnings = new WeakMap<Action, Battle>();

function battleAsItBegan(game: Game): Battle {
  const actions = standingSince(game, 0);
  const start = actions.find(({ events }) => events.some(({ type }) => type === 'roundBegan'));
  if (!start) return game.battle;
  const battle =
    beginnings.get(start) ??
    ENGINE.apply(
      firstBattle(game),
      actions.slice(0, actions.indexOf(start)).flatMap(({ events }) => events),
    );
  beginnings.set(start, battle);
  return battle;
}

function playerOf(battle: Battle, now: Battle, player: Player, withReserves: boolean): RematchPlayer {
  // Aerospace units enter in round 1, so a player may well have said this only after the start.
  const paperFlying = player.paperFlying || findPlayer(now, player.id)?.player.paperFlying;
  const force = withReserves ? player.force : onTable(player.force);
  return {
    name: player.name,
    lances: player.lances,
    carded: moversOf(battle, player).length,
    ...(paperFlying && { paperFlying }),
    force: force.map((lance) => ({
      name: lance.name,
      reserve: lance.reserve,
      ...organisationOf(lance),
      units: unitsIn(battle, [lance]).map((unit) => {
        const { card, condition, nickname, pilot, bombs } = unit;
        return {
          card,
          condition: withinScale(condition, unit.abilities),
          nickname,
          pilot,
          ...crewOf(unit),
          ...(bombs && { bombs }),
        };
      }),
      ...seatsIn(battle, lance, force),
    })),
  };
}

function scenarioSeenBy(battle: Battle, audience: Audience): Scenario | undefined {
  const plan = battle.plan && planSeenBy(battle.plan, audience);
  const objectives = objectivesSeenBy(battle, audience).map(({ objective, keeper }) => ({
    ...objective,
    secret: keeper !== undefined,
  }));
  return plan || objectives.length > 0
    ? scenarioOf({ ...battle, scenario: { plan, objectives } })
    : undefined;
}

/** As the battle began, or else as it was laid out later for the same sides. Its settings are as they are now. */
function scenarioAgain(began: Battle, now: Battle, audience: Audience): Scenario | undefined {
  const sameSides = String(idsOf(began).sideIds) === String(idsOf(now).sideIds);
  return (
    scenarioSeenBy({ ...began, settings: now.settings }, audience) ??
    (sameSides ? scenarioSeenBy(now, audience) : undefined)
  );
}

export function rematchOf(game: Game, who: Who, showAll: boolean): Rematch {
  const began = battleAsItBegan(game);
  // Someone who has changed sides is shown what was hidden on neither.
  const stayedOn = ({ id }: Side): boolean =>
    who.sideIds.includes(id) && who.playerIds.some((playerId) => findPlayer(began, playerId)?.side.id === id);
  // Reserves go over with their player, and leave behind a side whose seats anyone may take.
  const wentOver = ({ id }: Player, from: Side): boolean =>
    (findPlayer(game.battle, id)?.side ?? from).id !== from.id;
  const sideOf = (side: Side): RematchSide => {
    const inside = who.host || stayedOn(side);
    const secret = inside ? side.secret : null;
    const stillSecret = findSide(game.battle, side.id)?.secret !== null;
    return {
      name: side.name,
      color: side.color,
      secret,
      folded: secret !== null && stillSecret && !showAll && !who.sideIds.includes(side.id),
      initiativeBonus: side.initiativeBonus,
      support: supportAgain(game.battle, side.id, inside),
      players: side.players.map((player) =>
        playerOf(began, game.battle, player, who.host || (inside && !wentOver(player, side))),
      ),
    };
  };
  const audience = began.sides.flatMap((side) => (who.host || stayedOn(side) ? side.id : []));
  const scenario = scenarioAgain(began, game.battle, audience);
  return {
    // The counts mean lances or units as they did then.
    settings: { ...game.battle.settings, moveBy: began.settings.moveBy, closingAt: null },
    reminderMinutes: game.battle.reminderMinutes,
    hostOnly: game.access.hostOnly,
    sides: began.sides.map(sideOf),
    supportCards: game.battle.support.cards ?? undefined,
    whole: who.host,
    ...(scenario && { scenario }),
  };
}

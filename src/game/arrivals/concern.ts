/** Lances that the scenario brings on in a later round. Cards enter from their reserve; those on paper are added here. */
import { conflict } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { command } from '../engine/command.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, lanceCount, NO_SUCH_PLAYER } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { byId } from '../engine/shown.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { tooMany } from '../roster/lanceCommands.ts';
import { arrivalsIn, describeArrival } from './queries.ts';

export interface ArrivalsState {
  /** By player, the lances on paper that they have brought on in this round. */
  arrived: Record<string, number>;
}

export const arrivalEvents = {
  /** The count itself changes in a `lancesChanged`. */
  lancesArrived: event(
    { playerId: stored.newId, lances: stored.count },
    {
      apply(battle, { playerId, lances }) {
        battle.arrived[playerId] = (battle.arrived[playerId] ?? 0) + lances;
      },
      footprint: ({ playerId }) => ({ changes: [playerId], reads: [SUBJECT.scenario] }),
    },
  ),
};

const commands = {
  /** `had` is how many the sender saw as brought on already, so that two phones cannot add the same lance. */
  addArrival: command(
    'side',
    {
      round: valid.round,
      playerId: valid.id,
      lances: whole(1, LIMITS.lancesPerPlayer),
      had: valid.seq.optional(),
    },
    (play, { round, playerId, lances, had = 0 }) => {
      const { battle } = play;
      const place = findPlayer(battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const { side, player } = place;
      const denied = play.refuseFor({ sideId: side.id });
      if (denied) return denied;
      if (round !== battle.round)
        return conflict(
          'wrongMoment',
          `That was for round ${round}. Correct the count under Players instead.`,
        );
      if (!arrivalsIn(battle, battle.plan, round).some(({ sideId }) => sideId === side.id))
        return conflict('noArrival', `Nothing arrives for ${side.name} in round ${round}.`);
      const arrived = battle.arrived[playerId] ?? 0;
      if (arrived !== had)
        return conflict(
          'alreadyArrived',
          `${player.name} has brought on ${lanceCount(battle, arrived)} by now.`,
        );
      if (player.lances + lances > LIMITS.lancesPerPlayer) return tooMany(play);
      play.actAs(playerId);
      play.emit(
        { type: 'lancesArrived', playerId, lances },
        { type: 'lancesChanged', playerId, moved: 0, unmoved: lances },
      );
      return `${player.name} brought on ${lanceCount(battle, lances)}, and now has ${player.lances + lances}`;
    },
  ),
};

function announce(play: Play): void {
  const { battle } = play;
  for (const arrival of arrivalsIn(battle, battle.plan, battle.round))
    play.remark(describeArrival(battle, battle.plan, arrival));
}

const shownArrived = byId<number>();

export const arrivals = {
  initial: { arrived: {} },
  commands,
  events: arrivalEvents,
  after: {
    roundBegan(battle): void {
      if (Object.keys(battle.arrived).length > 0) battle.arrived = {};
    },
  },
  view: ({ battle }: Viewing): Partial<ArrivalsState> =>
    Object.keys(battle.arrived).length > 0 ? { arrived: shownArrived(battle.arrived) } : {},
  onRoundBegin: announce,
} satisfies Concern;

/** Which lances wait for the ground units to move (p. 180). */

import { conflict } from '../../common/refusal.ts';
import { command } from '../engine/command.ts';
import { allPlayers, findPlayer, lanceCount, NO_SUCH_PLAYER } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { fliesOnThrust } from '../units/flight.ts';
import { moversOf } from '../units/movers.ts';
import { statusNow } from '../units/status.ts';
import { hasOwnMove, onTable, unitsIn } from '../units/unit.ts';

/** Brings the turn order's counts of them into line with the cards. */
export function countFlights(play: Play): void {
  const { battle } = play;
  for (const player of allPlayers(battle)) {
    const { flying: before = 0, mixed: mixedBefore = 0, paperFlying = 0 } = player;
    if (
      before + mixedBefore + paperFlying === 0 &&
      !unitsIn(battle, onTable(player.force)).some(fliesOnThrust)
    )
      continue;
    const movers = moversOf(battle, player);
    const withFlyers = movers
      .map(({ units }) =>
        units.filter((unit) => hasOwnMove(unit) && !statusNow(unit, battle.settings.rules).immobile),
      )
      .filter((units) => units.some(fliesOnThrust));
    const wholly = withFlyers.filter((units) => units.every(fliesOnThrust)).length;
    const flying = Math.min(player.unmoved, wholly + Math.min(paperFlying, player.lances - movers.length));
    const mixed = withFlyers.length - wholly;
    if (flying !== before || mixed !== mixedBefore)
      play.emit({ type: 'flightsCounted', playerId: player.id, flying, mixed });
  }
}

export const orderCommands = {
  /** Cards speak for themselves. Of a count on paper, its player says how much flies. */
  setPaperFlying: command(
    'side',
    { playerId: valid.id, lances: valid.lances },
    (play, { playerId, lances }) => {
      const place = findPlayer(play.battle, playerId);
      if (!place) return NO_SUCH_PLAYER;
      const denied = play.refuseFor({ sideId: place.side.id });
      if (denied) return denied;
      const { player } = place;
      const onPaper = player.lances - moversOf(play.battle, player).length;
      if (lances > onPaper)
        return conflict('tooFew', `${player.name} has only ${lanceCount(play.battle, onPaper)} on paper.`);
      play.actAs(playerId);
      play.emit({ type: 'paperFlyingSet', playerId, lances });
      return `${player.name} now has ${lanceCount(play.battle, lances)} of aerospace on paper`;
    },
  ),
};

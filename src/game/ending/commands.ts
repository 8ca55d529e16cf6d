import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { areDistinct, findSide, lancesOf, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider, NOT_HOST } from '../engine/rights.ts';
import { refuseIfPlayedOn } from '../engine/seen.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { allObjectives, reveal } from '../scenario/objectives.ts';
import { partOf } from '../scenario/score.ts';
import { contendersOf } from '../scenario/victory.ts';
import { endRound } from '../turns/settle.ts';
import { moversOf } from '../units/movers.ts';
import { hasReserves } from '../units/unit.ts';
import { HIGHLIGHTS } from './events.ts';
import { headlineOf, isConceded } from './result.ts';

const seen = valid.seq.optional();
const winnerIds = z.array(valid.id).max(LIMITS.sides);
const NOT_OVER = conflict('notOver', 'The game is not over yet.');

/** Gives the result in words. */
function nameWinners(play: Play, sideIds: string[]): string | Refusal {
  if (!sideIds.every((sideId) => findSide(play.battle, sideId))) return NO_SUCH_SIDE;
  if (!areDistinct(sideIds)) return conflict('badResult', 'The result must not name a side twice.');
  play.emit({ type: 'resultNamed', winnerIds: sideIds });
  return sideIds.length > 0 ? headlineOf(play.battle, sideIds) : 'No result';
}

/** Only those that the sender may know of, so that ending a game and undoing that shows nobody another's orders. */
function revealScoringObjectives(play: Play): void {
  for (const { objective, keeper } of allObjectives(play.battle)) {
    if (!keeper || !isInsider(play.who, keeper.id)) continue;
    const { label, value } = partOf(play.battle, objective, keeper.id);
    if (value === 0) continue;
    reveal(play, objective, keeper);
    play.remark(`${keeper.name}'s secret objective adds ${value}: ${label}`);
  }
}

/** A side that has only a reserve left is not beaten. The others learn that it has one, and not what is in it. */
function declareReserves(play: Play): void {
  if (play.battle.round === 0) return;
  for (const side of contendersOf(play.battle)) {
    if (lancesOf(side) > 0 || !side.players.some(hasReserves) || !isInsider(play.who, side.id)) continue;
    play.emit({ type: 'reserveDeclared', sideId: side.id });
    play.remark(`${side.name} still had a reserve`);
  }
}

/** Its cards count as withdrawn, and so as nobody's kills. Its reserves stay hidden. */
function leaveTable(play: Play, { players }: Side): void {
  for (const player of players) {
    const { id: playerId, lances, unmoved } = player;
    const unitIds = moversOf(play.battle, player).flatMap(({ units }) => units.map(({ id }) => id));
    if (unitIds.length > 0) play.emit({ type: 'unitsWithdrew', playerId, unitIds });
    if (lances > 0)
      play.emit({ type: 'lancesChanged', playerId, moved: unmoved - lances, unmoved: 0 - unmoved });
  }
}

export const endingCommands = {
  /** With `settle`, an End Phase is first brought to its end, as by `nextRound`. Only the host may give `winnerIds`. */
  endGame: command(
    'editor',
    { seen, settle: valid.flag, reveal: valid.flag, winnerIds: winnerIds.optional() },
    (play, { seen, settle, reveal, winnerIds }) => {
      if (winnerIds && !play.who.host) return NOT_HOST;
      const late = refuseIfPlayedOn(play, seen, 'the game was not ended');
      if (late) return late;
      const refusal = settle && play.battle.phase === 'end' ? endRound(play) : undefined;
      if (refusal) return refusal;
      if (reveal) {
        revealScoringObjectives(play);
        declareReserves(play);
      }
      play.emit({ type: 'gameEnded' });
      const named = winnerIds && nameWinners(play, winnerIds);
      if (named instanceof Refusal) return named;
      return named ? `The game was ended, with the result named: ${named}` : 'The game was ended';
    },
  ),

  concede: command('insider', { sideId: valid.id, seen }, (play, { sideId, seen }) => {
    const side = findSide(play.battle, sideId);
    if (!side) return NO_SUCH_SIDE;
    const refusal =
      play.refuseFor({ sideId }) ?? refuseIfPlayedOn(play, seen, `${side.name} did not concede`);
    if (refusal) return refusal;
    if (play.battle.round === 0) return conflict('notStarted', 'Round 1 has not begun.');
    if (play.battle.concededIds.includes(sideId))
      return conflict('noChange', `${side.name} has conceded already.`);
    play.emit({ type: 'sideConceded', sideId });
    if (isConceded(play.battle)) {
      play.emit({ type: 'gameEnded' });
      return `${side.name} conceded, and the game is over`;
    }
    leaveTable(play, side);
    return `${side.name} conceded and left the table, and the others play on`;
  }),

  /** An empty list is no result, and null leaves it to the battle again. */
  nameResult: command(
    'host',
    { winnerIds: winnerIds.nullable() },
    (play, { winnerIds }) => {
      if (!play.battle.over) return NOT_OVER;
      if (winnerIds?.toSorted().join() === play.battle.namedWinnerIds?.toSorted().join())
        return conflict('noChange', 'That is the result already.');
      if (winnerIds === null) {
        play.emit({ type: 'resultNamed', winnerIds });
        return 'The result follows from the battle again';
      }
      const named = nameWinners(play, winnerIds);
      return named instanceof Refusal ? named : `The result was named: ${named}`;
    },
    { afterEnd: true },
  ),

  /** The app knows little of what paper units did, so the table may pick its own. Null gives the app's again. */
  nameHighlight: command(
    'editor',
    { of: z.enum(HIGHLIGHTS), text: valid.name.nullable() },
    (play, { of, text }) => {
      if (!play.battle.over) return NOT_OVER;
      if (text === play.battle.namedHighlights[of])
        return conflict('noChange', `That is the ${of} of the battle already.`);
      play.emit({ type: 'highlightNamed', of, text });
      return text ? `The ${of} of the battle: ${text}` : `The ${of} of the battle is left to the app again`;
    },
    { afterEnd: true },
  ),
};

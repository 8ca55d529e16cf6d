/** What the sides have brought to a game. It reads a view, so it cannot count reserves that its reader may not see. */
import { cardsInPlay, totalPoints } from '../../../forces/force.ts';
import type { PlayerView, SideView } from '../../../game/roster/view.ts';
import { keepsPaper } from '../../../game/units/cardsOrPaper.ts';
import { unitsIn } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import type { Card } from '../../../rules/card/card.ts';
import { areEven } from '../../../rules/format/format.ts';

export function cardsOf(view: View, players: readonly PlayerView[]): Card[] {
  return cardsInPlay(
    unitsIn(
      view,
      players.flatMap(({ force }) => force),
    ),
  );
}

export function reservePoints(view: View, { players }: SideView): number {
  return totalPoints(
    unitsIn(
      view,
      players.flatMap(({ force }) => force.filter(({ reserve }) => reserve)),
    ),
  );
}

/** The players whose lances have no cards, and so no points. */
export function onPaper({ players }: SideView): PlayerView[] {
  return players.filter((player) => player.lances > 0 && keepsPaper(player));
}

export type Balance =
  { kind: 'unknown' | 'even' } | { kind: 'uneven'; most: SideView; least: SideView; by: number };

/** Unknown until two sides have cards and nobody is on paper. A side with nothing at all sits out. */
export function balanceOf(view: View): Balance {
  const totals = view.sides
    .map((side) => ({
      side,
      points: totalPoints(
        unitsIn(
          view,
          side.players.flatMap(({ force }) => force),
        ),
      ),
    }))
    .filter(({ points }) => points > 0)
    .sort((one, other) => other.points - one.points);
  const [most, least] = [totals[0], totals.at(-1)];
  if (!most || !least || most === least || view.sides.some((side) => onPaper(side).length > 0))
    return { kind: 'unknown' };
  if (areEven(totals.map(({ points }) => points))) return { kind: 'even' };
  return { kind: 'uneven', most: most.side, least: least.side, by: most.points - least.points };
}

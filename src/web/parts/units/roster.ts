/** The order and the search of the lists of units. */
import { fold } from '../../../common/text.ts';
import type { Place } from '../../../game/engine/lookup.ts';
import { mayActFor } from '../../../game/engine/rights.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { type Lance, type Unit, unitsIn } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';

import { myPlayerIds } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';

/** Every player: those of `mine`, their teammates, and then the other sides. */
export function ownFirst({ sides }: Pick<View, 'sides'>, mine: readonly string[]): Place<SideView>[] {
  const mineFirst = <T>(items: readonly T[], isMine: (item: T) => boolean): T[] =>
    items.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  return mineFirst(sides, ({ players }) => players.some(({ id }) => mine.includes(id))).flatMap((side) =>
    mineFirst(side.players, ({ id }) => mine.includes(id)).map((player) => ({ side, player })),
  );
}

export interface FoundLance {
  lance: Lance;
  units: Unit[];
}

/** Each word must be in the unit's names, tag or specials, or in the name of its lance, player or side. */
export function searchForce(
  view: Pick<View, 'units'>,
  { side, player }: Place<SideView>,
  query: string,
): FoundLance[] {
  const words = query.split(/\s+/).map(fold).filter(Boolean);
  const matches = (lance: Lance, { tag, nickname = '', pilot = '', card }: Unit): boolean => {
    const texts = [tag, nickname, pilot, card.name, ...card.specials, lance.name, player.name, side.name];
    return words.every((word) => texts.some((text) => fold(text).includes(word)));
  };
  return player.force
    .map((lance) => ({ lance, units: unitsIn(view, [lance]).filter((unit) => matches(lance, unit)) }))
    .filter(({ units }) => units.length > 0);
}

/** The players whose units this device may speak for, its own first. */
export function actorsOf(session: Session): Place<SideView>[] {
  return ownFirst(session.view, myPlayerIds(session)).filter(({ side }) => mayActFor(session.who, side.id));
}

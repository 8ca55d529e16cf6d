/** Cards that change hands in a Give or a removal. The counts go by their own event. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import type { Play } from '../engine/play.ts';
import type { Player } from '../roster/state.ts';
import { MOVE_BY_SUBJECT } from './counts.ts';
import { type Mover, moversOf } from './movers.ts';

/**
 * The cards that go with a Give of `amount`: those that it names, or else as many as the giver's paper cannot make up.
 * `movedFirst` prefers those that have moved.
 */
export function chooseMovers(
  play: Play,
  giver: Player,
  amount: number,
  named: readonly string[] | undefined,
  movedFirst: boolean,
): Mover[] | Refusal {
  const held = moversOf(play.battle, giver);
  const onPaper = giver.lances - held.length;
  if (held.length > 0) play.read(MOVE_BY_SUBJECT);
  if (!named) {
    const rank = ({ toMove }: Mover): number => Number(toMove === movedFirst);
    return held.toSorted((a, b) => rank(a) - rank(b)).slice(0, Math.max(0, amount - onPaper));
  }
  const chosen = held.filter(({ id }) => named.includes(id));
  const fits = chosen.length === named.length && chosen.length <= amount && amount - chosen.length <= onPaper;
  return fits
    ? chosen
    : conflict('noSuchLance', `Those are not ${amount} of ${giver.name}'s ${play.battle.settings.moveBy}s.`);
}

/** A lance goes whole when all that is left of it goes. Otherwise its units form a new one of the same name. */
export function handOverMovers(play: Play, giver: Player, toId: string, given: readonly Mover[]): void {
  const kept = moversOf(play.battle, giver).filter(({ id }) => !given.some((mover) => mover.id === id));
  for (const lance of new Set(given.map((mover) => mover.lance))) {
    if (!kept.some((mover) => mover.lance.id === lance.id)) {
      play.emit({ type: 'lanceHandedOver', fromId: giver.id, toId, lanceId: lance.id });
      continue;
    }
    const lanceId = play.newId('l');
    const unitIds = given.filter((mover) => mover.lance === lance).map(({ id }) => id);
    play.emit(
      { type: 'lanceAdded', playerId: toId, lanceId, name: lance.name, reserve: false },
      { type: 'unitsRegrouped', fromId: giver.id, toId, lanceId, unitIds },
    );
  }
}

/** Everything that a leaving player has, reserves and wrecks too, goes to its heir, or leaves with them if it has none. */
export function handOverForce(
  play: Play,
  player: Player,
  heirIds: Record<'onTable' | 'inReserve', string | undefined>,
): void {
  for (const { id: lanceId, reserve, unitIds } of player.force) {
    const heirId = reserve ? heirIds.inReserve : heirIds.onTable;
    if (heirId === undefined) play.emit({ type: 'unitsRemoved', playerId: player.id, unitIds });
    else play.emit({ type: 'lanceHandedOver', fromId: player.id, toId: heirId, lanceId });
  }
}

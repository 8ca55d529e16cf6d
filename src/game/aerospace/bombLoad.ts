/** The bombs that a card has aboard. */

import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { BOMB_NAMES, checkLoad, describeLoad } from '../../rules/aerospace/bombs.ts';
import { command } from '../engine/command.ts';
import * as valid from '../engine/validation.ts';
import { ownUnit, unlessReserve } from '../units/find.ts';
import * as schemas from '../units/schemas.ts';
import { unitLabel } from '../units/unit.ts';

export const bombCommands = {
  /** It replaces what is aboard, so it also puts the count right during play. */
  loadBombs: command('side', { unitId: valid.id, bombs: schemas.bombs }, (play, { unitId, bombs: given }) => {
    const place = ownUnit(play, unitId);
    if (place instanceof Refusal) return place;
    const { unit } = place;
    const bombs = BOMB_NAMES.flatMap((name) => given.filter((each) => each === name));
    const ruling = checkLoad(unit.card, bombs, play.battle.settings.rules);
    if (!ruling.allowed) return ruledOut(ruling);
    if (bombs.join() === (unit.bombs ?? []).join())
      return conflict('noChange', `${unitLabel(unit)} carries just that already.`);
    play.emit({ type: 'bombsLoaded', unitId, bombs });
    const carried = bombs.length > 0 ? `these bombs: ${describeLoad(bombs).join(', ')}` : 'no bombs';
    return unlessReserve(place, `${unitLabel(unit)} now carries ${carried}`);
  }),
};

/** What a pilot decides outside an attack: whom to stalk, and whether to have Initiative rolled again. */

import { conflict, Refusal } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import { command } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { findSide, NO_SUCH_SIDE } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import * as valid from '../engine/validation.ts';
import { closeTurn } from '../turns/turn.ts';
import { ownUnit, unlessReserve } from '../units/find.ts';
import { findLance, formationLanceOf, unitLabel } from '../units/unit.ts';
import { packOf } from './bonus.ts';
import { tacticianOf } from './initiative.ts';
import { findQuarry } from './quarry.ts';

export const pilotCommands = {
  /** A lance as the quarry is named for every unit that has Blood Stalker from the same formation. */
  nameQuarry: command(
    'side',
    { unitId: valid.id, quarryId: valid.id.nullable() },
    (play, { unitId, quarryId }) => {
      const place = ownUnit(play, unitId);
      if (place instanceof Refusal) return place;
      const { side, player, unit } = place;
      const lance = formationLanceOf(play.battle, place);
      if (!pilotOf(unit).with('stalks'))
        return conflict('noAbility', `${unitLabel(unit)} is no Blood Stalker.`);
      if ((unit.quarryId ?? null) === quarryId) return conflict('noChange', 'That is named already.');
      const quarry = findQuarry(play.battle, quarryId ?? undefined);
      const [first] = quarry?.units ?? [];
      const enemy = first && findLance(play.battle, ({ unitIds }) => unitIds.includes(first.id));
      if (quarryId && (!enemy || enemy.side.id === side.id))
        return conflict('badQuarry', 'Name an enemy that is on the table and is not destroyed.');
      const stalkers = enemy?.lance.id === quarryId ? packOf(play.battle, lance, unit) : [unit];
      if (stalkers.length === 0)
        return conflict(
          'badQuarry',
          'Only a formation that grants Blood Stalker to its units may stalk a whole lance.',
        );
      const unitIds = stalkers.map(({ id }) => id);
      play.emit({ type: 'quarryNamed', playerId: player.id, lanceId: lance.id, unitIds, quarryId });
      const verb = stalkers.length === 1 ? 'stalks' : 'stalk';
      return unlessReserve(place, `${list(stalkers.map(unitLabel))} ${verb} ${quarry?.label ?? 'no card'}`);
    },
  ),

  /** It takes the table back to Initiative, where the side enters its new roll like any other. */
  rerollInitiative: command(
    'side',
    { round: valid.round, sideId: valid.id },
    (play, { round, sideId }) => {
      const side = findSide(play.battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      const refusal = play.refuseFor({ sideId }) ?? refuseUnlessAt(play.battle, round, 'movement');
      if (refusal) return refusal;
      if (!play.battle.outrolledIds.includes(sideId))
        return conflict(
          'wrongMoment',
          'Only a roll that lost Initiative is made again, and only before anything has moved.',
        );
      const tactician = tacticianOf(play.battle, side);
      if (!tactician)
        return conflict('noUses', `${side.name} has no commander whose Tactical Genius is ready.`);
      play.read(SUBJECT.anyRoster, SUBJECT.anyTurn, SUBJECT.settings);
      for (const turn of play.battle.turns) closeTurn(play, turn, 'cancelled');
      play.emit(
        { type: 'pilotUseSpent', unitId: tactician.id, of: 'Tactical Genius', by: 1 },
        { type: 'initiativeReopened', sideId },
      );
      return `${side.name} rolls Initiative again, by the Tactical Genius of ${unitLabel(tactician)}`;
    },
    { resumes: true },
  ),
};

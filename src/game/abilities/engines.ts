/** The End Phase's rolls for damaged combustion engines, and the choice to run hot. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { ENGINE_EXPLODES_ON } from '../../rules/unit/heat.ts';
import { command } from '../engine/command.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { allPlayers } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { emitWithHeat, markDamage } from '../units/endPhase.ts';
import { unitIn } from '../units/events.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { onTable, type Unit, unitLabel, unitsIn } from '../units/unit.ts';
import { choosesHeat, owesEngineRoll } from './endPhase.ts';

const { id, round } = valid;

export const engineEvents = {
  /** What a 12 does to the card is in events of its own. */
  engineRolled: event(
    { unitId: stored.newId, dice: whole(2, 12), byApp: stored.flag },
    {
      apply(battle, { unitId, dice }) {
        battle.engineRolls[unitId] = dice;
      },
      footprint: ({ unitId }) => ({ changes: [`${unitId}.engine`], reads: [SUBJECT.phase, unitId] }),
    },
  ),

  ranHot: event(
    { unitId: stored.newId, on: z.boolean() },
    {
      apply(battle, { unitId, on }) {
        const unit = unitIn(battle, unitId);
        if (on) unit.runsHot = true;
        else delete unit.runsHot;
      },
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),
};

/** Enters a roll that is due, and returns its log sentence. */
function enterEngineRoll(play: Play, playerId: string, unit: Unit, dice: number, byApp?: boolean): string {
  play.emit({ type: 'engineRolled', unitId: unit.id, dice, ...(byApp && { byApp }) });
  const explodes = dice === ENGINE_EXPLODES_ON;
  if (explodes) markDamage(play, playerId, unit, { armor: 0, structure: 0, effects: ['destroyed'] });
  const result = explodes ? 'it explodes' : 'it holds';
  return `${unitLabel(unit)} rolled ${dice}${byApp ? ' (app dice)' : ''} for its damaged engine: ${result}`;
}

/** No round ends on an engine without its roll. */
export function rollOwedEngines(play: Play): undefined {
  for (const player of allPlayers(play.battle)) {
    for (const unit of unitsIn(play.battle, onTable(player.force))) {
      if (owesEngineRoll(play.battle, unit))
        play.remark(enterEngineRoll(play, player.id, unit, play.twoDice('roll'), true));
    }
  }
}

export const engineCommands = {
  rollEngine: command(
    'side',
    { round, unitId: id, dice: valid.twoDice },
    (play, { round, unitId, dice }) => {
      const place = refuseUnlessAt(play.battle, round, 'end') ?? ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const { player, unit } = place;
      if (!owesEngineRoll(play.battle, unit))
        return conflict('notOwed', `${unitLabel(unit)} has no engine roll to make.`);
      return enterEngineRoll(play, player.id, unit, play.twoDice(dice), dice === 'roll');
    },
    { resumes: true },
  ),

  runHot: command(
    'side',
    { round, unitId: id, on: z.boolean() },
    (play, { round, unitId, on }) => {
      const place = refuseUnlessAt(play.battle, round, 'end') ?? ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const { unit } = place;
      const label = unitLabel(unit);
      if (on === Boolean(unit.runsHot))
        return conflict('noChange', `${label} ${on ? 'runs hot already' : 'does not run hot'}.`);
      if (!choosesHeat(play.battle, unit))
        return conflict(
          'cannotRunHot',
          `${label} cannot run hot: that takes a 'Mech with TSM that is still running.`,
        );
      emitWithHeat(play, { type: 'ranHot', unitId, on });
      return `${label} ${on ? 'runs hot' : 'does not run hot after all'}`;
    },
    { resumes: true },
  ),
};

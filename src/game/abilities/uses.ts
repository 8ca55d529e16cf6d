/** The counters of abilities that the players work themselves. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { line } from '../../common/schemas.ts';
import { count } from '../../common/words.ts';
import { isSpecialCode } from '../../rules/abilities/table.ts';
import { usesSpent, withSpent } from '../../rules/abilities/uses.ts';
import { PILOT_ABILITY_TITLES } from '../../rules/pilots/table.ts';
import { command } from '../engine/command.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { refuseUnlessIn } from '../engine/phases.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { unitIn } from '../units/events.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { unitLabel } from '../units/unit.ts';
import { allRemindersOf } from './reminders.ts';

export const useEvents = {
  /** A special's uses in a game are on its card's condition, where a correction finds them. */
  useSpent: event(
    {
      unitId: stored.newId,
      key: z.string().regex(/^[A-Za-z\d][\w-]{0,39}$/),
      per: z.enum(['game', 'round']),
      by: z.literal([1, -1]),
    },
    {
      apply(battle, { unitId, key, per, by }) {
        if (per === 'round') {
          const spent = battle.roundUses[unitId] ?? {};
          const before = Object.hasOwn(spent, key) ? (spent[key] ?? 0) : 0;
          battle.roundUses[unitId] = { ...spent, [key]: Math.max(0, before + by) };
        } else if (isSpecialCode(key)) {
          const { condition } = unitIn(battle, unitId);
          Object.assign(condition, withSpent(condition, key, usesSpent(condition, key) + by));
        }
      },
      footprint: ({ unitId, per }) => ({
        changes: [per === 'game' ? unitId : `${unitId}.uses`],
        reads: [SUBJECT.phase],
      }),
    },
  ),
};

export const useCommands = {
  /** `by` is 1 to spend a use, and −1 to give one back. */
  spendUse: command(
    'side',
    { round: valid.round, unitId: valid.id, key: line(40), by: z.literal([1, -1]) },
    (play, { round, unitId, key, by }) => {
      const place = ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const label = unitLabel(place.unit);
      const reminder = allRemindersOf(play.battle, place.unit).find((each) => each.key === key);
      if (!reminder?.uses) return conflict('noUses', `${label} has no such ability with uses to count.`);
      const { name, uses } = reminder;
      const late = (uses.per === 'round' || uses.readyIn !== undefined) && refuseUnlessIn(play.battle, round);
      if (late) return late;
      const left = uses.left - by;
      if (left < 0) return conflict('noUses', `${label} has no use of its ${name} left.`);
      if (left > uses.count) return conflict('noChange', `${label} has spent no use of its ${name}.`);
      play.read(unitId);
      const of = PILOT_ABILITY_TITLES.find((title) => title === key);
      play.emit(
        of ? { type: 'pilotUseSpent', unitId, of, by } : { type: 'useSpent', unitId, key, per: uses.per, by },
      );
      if (uses.readyIn !== undefined)
        return `${label} ${by > 0 ? 'used' : 'got back the use of'} its ${name}`;
      const rest = `${count(left, 'use')} left${uses.per === 'round' ? ' in this round' : ''}`;
      return `${label} ${by > 0 ? 'used' : 'got back a use of'} its ${name}: ${rest}`;
    },
    { resumes: true },
  ),
};

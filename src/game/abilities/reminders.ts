/** What the players have to do about a unit's abilities themselves. Every screen that reminds them reads it here. */

import type { Moment } from '../../rules/abilities/ability.ts';
import { type Reminder, remindersFor } from '../../rules/abilities/reminders.ts';
import type { Cards } from '../units/aboard.ts';
import { markedOf, statusNow } from '../units/status.ts';
import { isCarried, type Unit } from '../units/unit.ts';

export interface UsesState {
  /** By unit and then by a reminder's key, the uses spent in this round of what works so often in a round. */
  roundUses: Record<string, Record<string, number>>;
}

export interface UnitReminder extends Omit<Reminder, 'code'> {
  /** Tells it from the unit's others. A special's is its code. */
  key: string;
}

/** All of a unit's reminders, with the uses that it has left. */
export function allRemindersOf(table: Cards & UsesState, unit: Unit): UnitReminder[] {
  return remindersFor(unit.card.specials, undefined, markedOf(unit)).map(({ code: key, uses, ...rest }) => {
    const spent = uses?.per === 'round' ? (table.roundUses[unit.id]?.[key] ?? 0) : 0;
    return { ...rest, key, ...(uses && { uses: { ...uses, left: Math.max(0, uses.left - spent) } }) };
  });
}

/** Those that matter at this moment. A wreck has none, and a passenger uses no ability in play. */
export function remindersOf(table: Cards & UsesState, unit: Unit, moment: Moment): UnitReminder[] {
  if (statusNow(unit, table.settings.rules).destroyed || (isCarried(unit) && moment !== 'setup')) return [];
  return allRemindersOf(table, unit).filter(({ at }) => at.includes(moment));
}

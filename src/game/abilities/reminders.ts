/** What the players have to do about a unit's abilities themselves. Every screen that reminds them reads it here. */

import type { Moment } from '../../rules/abilities/ability.ts';
import { type Reminder, remindersFor } from '../../rules/abilities/reminders.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import { usesLeftOf } from '../pilots/uses.ts';
import type { Cards } from '../units/aboard.ts';
import { markedOf, statusNow } from '../units/status.ts';
import { isCarried, type Unit } from '../units/unit.ts';

export interface UsesState {
  /** By unit and then by a reminder's key, the uses spent in this round of what works so often in a round. */
  roundUses: Record<string, Record<string, number>>;
}

export interface UnitReminder extends Omit<Reminder, 'code' | 'uses'> {
  /** Tells it from the unit's others. A special's is its code, and a pilot ability's its title. */
  key: string;
  /** `readyIn` is the round from which something that recharges can be used. */
  uses?: Reminder['uses'] & { readyIn?: number };
}

type Table = Cards & UsesState & { round: number };

/** An ability whose uses the app spends has a counter too, but no moment at which to be remembered. */
function pilotRemindersOf({ round }: Table, unit: Unit): UnitReminder[] {
  return pilotOf(unit).list.flatMap((ability): UnitReminder[] => {
    const { title, text, pages, reminder } = ability;
    const uses = usesLeftOf(unit, ability, round);
    if (!reminder && !uses) return [];
    const shown = { key: title, name: title, text: reminder?.text ?? text, pages, at: reminder?.at ?? [] };
    return [{ ...shown, ...(uses && { uses: { ...uses, per: 'game' } }) }];
  });
}

/** All of a unit's reminders, with the uses that it has left. */
export function allRemindersOf(table: Table, unit: Unit): UnitReminder[] {
  const specials = remindersFor(unit.card.specials, undefined, markedOf(unit)).map(
    ({ code: key, uses, ...rest }) => {
      const spent = uses?.per === 'round' ? (table.roundUses[unit.id]?.[key] ?? 0) : 0;
      return { ...rest, key, ...(uses && { uses: { ...uses, left: Math.max(0, uses.left - spent) } }) };
    },
  );
  return [...specials, ...pilotRemindersOf(table, unit)];
}

/** Those that matter at this moment. A wreck has none, and a passenger uses no ability in play. */
export function remindersOf(table: Table, unit: Unit, moment: Moment): UnitReminder[] {
  if (statusNow(unit, table.settings.rules).destroyed || (isCarried(unit) && moment !== 'setup')) return [];
  return allRemindersOf(table, unit).filter(({ at }) => at.includes(moment));
}

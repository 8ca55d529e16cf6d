/** What the players have to do about a unit's specials themselves, and when. */

import { abilitiesOf } from './abilities.ts';
import type { Moment } from './ability.ts';
import { ABILITIES, type SpecialCode } from './table.ts';
import { type SpentFields, useCount, usesSpent } from './uses.ts';

export interface Reminder {
  code: SpecialCode;
  name: string;
  text: string;
  pages: string;
  at: readonly Moment[];
  /** Only uses in a game are counted in a condition, so `left` is the whole `count` for those in a round. */
  uses?: { count: number; per: 'game' | 'round'; left: number };
}

/** A card's reminders for one moment, or for all of them. `spent` is its condition. */
export function remindersFor(
  specials: readonly string[],
  moment?: Moment,
  spent: SpentFields = {},
): Reminder[] {
  return abilitiesOf(specials).list.flatMap(({ code }): Reminder[] => {
    const { name, text, pages, reminder, uses } = ABILITIES[code];
    if (!reminder || (moment && !reminder.at.includes(moment))) return [];
    const count = useCount(code, specials);
    const left = Math.max(0, count - usesSpent(spent, code));
    return [
      {
        code,
        name,
        text: reminder.text ?? text,
        pages,
        at: reminder.at,
        ...(uses && { uses: { count, per: uses.per, left } }),
      },
    ];
  });
}

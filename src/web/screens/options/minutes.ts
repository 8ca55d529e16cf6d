import { LIMITS } from '../../../game/engine/limits.ts';

/** A reminder time as people type it: null for a blank, or what is wrong with it. */
export function readMinutes(typed: string): number | null | { problem: string } {
  const text = typed.trim().replace(',', '.');
  if (text === '') return null;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) return { problem: 'Type minutes as a number, such as 2 or 0.5.' };
  const { minReminderMinutes: min, maxReminderMinutes: max } = LIMITS;
  const minutes = Number(text);
  return minutes >= min && minutes <= max
    ? minutes
    : { problem: `A reminder is from ${min} to ${max} minutes.` };
}

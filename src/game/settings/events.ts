import { z } from 'zod';
import { type RuleSwitches, SWITCH_NAMES, SWITCH_OPTIONS } from '../../rules/switches.ts';
import { event, outsideEvent, SUBJECT } from '../event.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { MOVE_BY, withChange } from './settings.ts';

const switches = z.strictObject(
  Object.fromEntries(SWITCH_NAMES.map((name) => [name, z.enum(SWITCH_OPTIONS[name]).optional()])),
) as z.ZodType<Partial<RuleSwitches>>;

const RANGE = `must be from ${LIMITS.minReminderMinutes} to ${LIMITS.maxReminderMinutes} minutes`;
const minutes = z.number(RANGE).min(LIMITS.minReminderMinutes, RANGE).max(LIMITS.maxReminderMinutes, RANGE);

export const settingsChange = z
  .strictObject({
    name: fields.name,
    moveBy: z.enum(MOVE_BY),
    frontLoaded: z.boolean(),
    simultaneousCombat: z.boolean(),
    roundLimit: fields.whole(1, LIMITS.roundLimit).nullable(),
    closingAt: fields.moment.nullable(),
    turnLimitMinutes: minutes.nullable(),
    rules: switches,
    fire: z.boolean(),
    shiftingWind: z.boolean(),
  })
  .partial();

export const reminderMinutes = z
  .array(minutes)
  .max(LIMITS.reminders, `there are at most ${LIMITS.reminders} reminders`)
  .overwrite((minutes) => minutes.toSorted((a, b) => a - b));

export const settingsEvents = {
  settingsChanged: event(
    { change: settingsChange },
    {
      apply(battle, { change }) {
        battle.settings = withChange(battle.settings, change);
      },
      footprint: ({ change }) => ({
        changes: Object.keys(change).map((key) => `${SUBJECT.settings}.${key}`),
        joins: [SUBJECT.settings],
      }),
    },
  ),

  remindersSet: event(
    { minutes: reminderMinutes },
    {
      apply(battle, { minutes }) {
        battle.reminderMinutes = minutes;
      },
      footprint: () => ({ changes: [SUBJECT.reminders] }),
    },
  ),

  accessSet: outsideEvent({ access: z.object({ hostOnly: z.boolean(), closed: z.boolean() }) }),
};

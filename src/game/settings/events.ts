import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { whole } from '../../common/schemas.ts';
import { type RuleSwitches, SWITCH_NAMES, SWITCH_OPTIONS } from '../../rules/switches.ts';
import { event, outsideEvent, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { storedFormat } from './format.ts';
import type { SettingsChange } from './settings.ts';
import { MOVE_BY, withChange } from './settings.ts';

/** A switch or an option that has been released must stay in `SWITCH_OPTIONS`. */
export const switches = z.strictObject(
  Object.fromEntries(SWITCH_NAMES.map((name) => [name, z.enum(SWITCH_OPTIONS[name]).optional()])),
) as z.ZodType<Partial<RuleSwitches>>;

const minutes = z.number().min(0.01).max(120);

const settingsChange = z
  .strictObject({
    name: stored.name,
    moveBy: z.enum(MOVE_BY),
    frontLoaded: z.boolean(),
    simultaneousCombat: z.boolean(),
    roundLimit: whole(1, 99).nullable(),
    closingAt: stored.moment.nullable(),
    turnLimitMinutes: minutes.nullable(),
    rules: switches,
    fire: z.boolean(),
    shiftingWind: z.boolean(),
    initiativeBonuses: z.boolean(),
    pilotAbilities: z.boolean(),
    formations: z.boolean(),
    deployment: z.boolean().nullable(),
    forcedWithdrawal: z.boolean(),
    format: storedFormat.nullable(),
  } satisfies ShapeOf<SettingsChange>)
  .partial();

const reminderMinutes = z
  .array(minutes)
  .max(STORED_LIMITS.reminders)
  .overwrite((each) => each.toSorted((a, b) => a - b));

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

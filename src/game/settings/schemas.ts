/** What a command or a setup may say of the settings. */

import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { whole } from '../../common/schemas.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';
import { switches } from './events.ts';
import { sentFormat } from './format.ts';
import type { SettingsChange } from './settings.ts';
import { MOVE_BY } from './settings.ts';

const RANGE = `must be from ${LIMITS.minReminderMinutes} to ${LIMITS.maxReminderMinutes} minutes`;

const minutes = z.number(RANGE).min(LIMITS.minReminderMinutes, RANGE).max(LIMITS.maxReminderMinutes, RANGE);

export const settingsChange = z
  .strictObject({
    name: valid.name,
    moveBy: z.enum(MOVE_BY),
    frontLoaded: z.boolean(),
    simultaneousCombat: z.boolean(),
    roundLimit: whole(1, LIMITS.roundLimit).nullable(),
    closingAt: valid.moment.nullable(),
    turnLimitMinutes: minutes.nullable(),
    rules: switches,
    fire: z.boolean(),
    shiftingWind: z.boolean(),
    initiativeBonuses: z.boolean(),
    pilotAbilities: z.boolean(),
    formations: z.boolean(),
    deployment: z.boolean().nullable(),
    forcedWithdrawal: z.boolean(),
    format: sentFormat.nullable(),
  } satisfies ShapeOf<SettingsChange>)
  .partial();

export const reminderMinutes = z
  .array(minutes)
  .max(LIMITS.reminders, `there are at most ${LIMITS.reminders} reminders`)
  .overwrite((minutes) => minutes.toSorted((a, b) => a - b));

/** The game's options, its reminder times, and who may edit it. */

import { FORMAT_NUMBER_KEYS, FORMAT_SWITCHES, type ForceFormat } from '../../rules/format/format.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { SWITCH_NAMES } from '../../rules/switches.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import type { Access } from '../engine/rights.ts';
import { shown, shownKeys } from '../engine/shown.ts';
import { settingsCommands } from './commands.ts';
import { settingsEvents } from './events.ts';
import type { Settings } from './settings.ts';
import { DEFAULT_REMINDER_MINUTES, DEFAULT_SETTINGS } from './settings.ts';

export interface SettingsState {
  settings: Settings;
  reminderMinutes: number[];
}

export interface SettingsView extends SettingsState {
  access: Access;
}

const initial: SettingsState = { settings: DEFAULT_SETTINGS, reminderMinutes: DEFAULT_REMINDER_MINUTES };

const shownFormat = shown<ForceFormat>({
  ...Object.fromEntries([...FORMAT_NUMBER_KEYS, ...FORMAT_SWITCHES].map((key) => [key, true])),
  name: true,
  bannedSpecials: true,
  unchecked: true,
});
const shownSettings = shown<Settings>({
  name: true,
  moveBy: true,
  frontLoaded: true,
  simultaneousCombat: true,
  roundLimit: true,
  closingAt: true,
  turnLimitMinutes: true,
  rules: shownKeys<RuleSwitches>(SWITCH_NAMES),
  fire: true,
  shiftingWind: true,
  initiativeBonuses: true,
  pilotAbilities: true,
  formations: true,
  deployment: true,
  forcedWithdrawal: true,
  format: shownFormat,
});
const shownAccess = shown<Access>({ hostOnly: true, closed: true });

function view({ game, battle }: Viewing): SettingsView {
  return {
    settings: shownSettings(battle.settings),
    reminderMinutes: battle.reminderMinutes,
    access: shownAccess(game.access),
  };
}

export const settings = {
  initial,
  commands: settingsCommands,
  events: settingsEvents,
  view,
} satisfies Concern;

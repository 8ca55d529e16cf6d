import { count, list } from '../../../common/words.ts';
import { DEFAULT_REMINDER_MINUTES, DEFAULT_SETTINGS, withChange } from '../../../game/settings/settings.ts';
import { formatName } from '../../../rules/format/format.ts';
import { SWITCH_NAMES } from '../../../rules/switches.ts';
import { isOn, OPTIONAL_RULE_NAMES, OPTIONAL_RULES } from '../../parts/evenings.ts';
import { presetName } from '../../parts/settings.tsx';
import type { Draft } from './draft.ts';

/** A scenario replaces these, and its briefing tells of them. */
const SET_BY_SCENARIO = { roundLimit: null, fire: false, shiftingWind: false };

/** Each setting of the form that a new game would not have by itself, in words. */
export function carriedSettings({
  settings: change = {},
  reminderMinutes = DEFAULT_REMINDER_MINUTES,
  hostOnly,
  sides,
  supportCards,
  scenario,
}: Draft): string[] {
  const settings = withChange(DEFAULT_SETTINGS, { ...change, ...(scenario && SET_BY_SCENARIO) });
  const { roundLimit, turnLimitMinutes, rules } = settings;
  const supported = sides.flatMap(({ name, support }) => (support ? `${support.points} for ${name}` : []));
  const reminders =
    reminderMinutes.length === 0
      ? 'No turn reminders'
      : `Reminders after ${list(reminderMinutes.map(String))} min`;
  return [
    settings.moveBy === 'unit' && 'One move is a single unit',
    settings.frontLoaded && 'Extra moves are front-loaded',
    ...OPTIONAL_RULE_NAMES.map((rule) => isOn(settings, rule) && OPTIONAL_RULES[rule].label),
    roundLimit !== null && `A limit of ${count(roundLimit, 'round')}`,
    turnLimitMinutes !== null && `${turnLimitMinutes} min for a turn`,
    SWITCH_NAMES.some((name) => name !== 'munitions' && rules[name] !== DEFAULT_SETTINGS.rules[name]) &&
      `Rules: ${presetName(rules)}`,
    settings.format !== null && `Format: ${formatName(settings.format)}`,
    settings.deployment === true && 'A deployment before round 1',
    settings.deployment === false && 'No deployment, whatever the scenario',
    settings.fire && 'Fire and smoke',
    settings.shiftingWind && 'The wind is rolled every round',
    reminderMinutes.join() !== DEFAULT_REMINDER_MINUTES.join() && reminders,
    supported.length > 0 && `Support points: ${list(supported)}`,
    supportCards && 'An edited table of support cards',
    hostOnly && 'Only the host edits',
  ].filter((line) => typeof line === 'string');
}

/** The optional rules that are simply on or off, and the kinds of evening that set them all in one tap. */
import type { Settings, SettingsChange } from '../../game/settings/settings.ts';

export const OPTIONAL_RULES = {
  simultaneousCombat: {
    label: 'Every side attacks at once',
    hint: 'Quicker, and fair: damage takes effect only in the End Phase.',
  },
  forcedWithdrawal: { label: 'Forced withdrawal', hint: 'Crippled units must make for their home edge.' },
  pilotAbilities: { label: 'Pilot abilities', hint: 'Pilots use the abilities that they were brought with.' },
  formations: { label: 'Formation bonuses', hint: 'A lance gets the bonus of its formation.' },
  initiativeBonuses: { label: 'Initiative bonuses', hint: 'Units with MHQ and RCN add to the roll.' },
  munitions: { label: 'Alternate munitions', hint: 'Launchers, guns and bomb racks may use special rounds.' },
} as const;

export type OptionalRule = keyof typeof OPTIONAL_RULES;
export const OPTIONAL_RULE_NAMES = Object.keys(OPTIONAL_RULES) as OptionalRule[];

export interface Evening {
  label: string;
  hint: string;
  rules: readonly OptionalRule[];
}

export const EVENINGS: readonly Evening[] = [
  {
    label: 'Quick',
    hint: 'Every side attacks at once, and nothing else is added.',
    rules: ['simultaneousCombat'],
  },
  { label: 'Standard', hint: 'The sides attack in turn, and no optional rule is added.', rules: [] },
  {
    label: 'Full rules',
    hint: 'With forced withdrawal, pilot abilities, formations, Initiative bonuses and special munitions.',
    rules: ['forcedWithdrawal', 'pilotAbilities', 'formations', 'initiativeBonuses', 'munitions'],
  },
];

export function isOn(settings: Settings, rule: OptionalRule): boolean {
  return rule === 'munitions' ? settings.rules.munitions === 'on' : settings[rule] === true;
}

export function switching(rule: OptionalRule, on: boolean): SettingsChange {
  return rule === 'munitions' ? { rules: { munitions: on ? 'on' : 'off' } } : { [rule]: on };
}

function rulesToSwitch(settings: Settings, { rules }: Evening): OptionalRule[] {
  return OPTIONAL_RULE_NAMES.filter((rule) => isOn(settings, rule) !== rules.includes(rule));
}

/** Undefined for a mix of the table's own. */
export function eveningOf(settings: Settings): Evening | undefined {
  return EVENINGS.find((evening) => rulesToSwitch(settings, evening).length === 0);
}

/** It names only what differs, so that the log line does too. */
export function changeFor(settings: Settings, evening: Evening): SettingsChange {
  const changes = rulesToSwitch(settings, evening).map((rule) => switching(rule, !isOn(settings, rule)));
  return Object.assign({}, ...changes);
}

import type { JSX } from 'preact';
import {
  PRESET_NAMES,
  type PresetName,
  presetOf,
  presetSwitches,
  type RuleSwitches,
  SWITCH_NAMES,
  SWITCH_OPTIONS,
  switchValue,
} from '../../../rules/switches.ts';
import { PRESET_LABELS, SWITCH_TABLE, type SwitchDescription } from '../../../rules/switchTable.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { optionText } from './topic.ts';
import './ruleSettings.css';

const GROUPS: Record<SwitchDescription['group'], string> = {
  core: 'Each rule on its own',
  fire: 'Fire and smoke rules',
};

interface RuleSettingsProps {
  rules: RuleSwitches;
  /** The game is played without fire, so its switches are left out. */
  withoutFire?: boolean;
  /** A game has that switch among its optional rules. */
  withoutMunitions?: boolean;
  /** It is called with only the switches that were changed. */
  onChange: (change: Partial<RuleSwitches>) => void;
}

/** The preset, with every switch folded away under it. */
export function RuleSettings({
  rules,
  withoutFire,
  withoutMunitions,
  onChange,
}: RuleSettingsProps): JSX.Element {
  const preset = presetOf(rules);
  const names = SWITCH_NAMES.filter((name) => !(withoutMunitions && name === 'munitions'));
  return (
    <div class="rule-settings">
      <Choice<PresetName>
        label="Rules preset"
        hint={preset ? undefined : 'House rules: a mix of the two.'}
        options={PRESET_NAMES.map((value) => ({ value, label: PRESET_LABELS[value] }))}
        value={preset}
        onChange={(name) => onChange(presetSwitches(name))}
      />
      {Object.entries(GROUPS)
        .filter(([group]) => !(withoutFire && group === 'fire'))
        .map(([group, title]) => (
          <details key={group}>
            <summary>{title}</summary>
            <div class="stack">
              {names
                .filter((name) => SWITCH_TABLE[name].group === group)
                .map((name) => (
                  <Choice<string>
                    key={name}
                    label={SWITCH_TABLE[name].label}
                    options={SWITCH_OPTIONS[name].map((value) => ({
                      value,
                      label: optionText(name, { ...rules, [name]: value }),
                    }))}
                    value={switchValue(rules, name)}
                    onChange={(value) => onChange({ [name]: value })}
                  />
                ))}
            </div>
          </details>
        ))}
    </div>
  );
}

import { presetOf, type RuleSwitches } from '../../rules/switches.ts';
import { PRESET_LABELS } from '../../rules/switchTable.ts';

export function presetName(rules: RuleSwitches): string {
  const preset = presetOf(rules);
  return preset ? PRESET_LABELS[preset] : 'House rules';
}

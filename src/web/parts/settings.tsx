import type { JSX } from 'preact';
import { LIMITS } from '../../game/engine/limits.ts';
import { type Settings, type SettingsChange, withChange } from '../../game/settings/settings.ts';
import { presetOf, type RuleSwitches } from '../../rules/switches.ts';
import { PRESET_LABELS } from '../../rules/switchTable.ts';
import { StepperField } from '../kit/forms/fields.tsx';
import { useSession } from '../link/context.ts';

export function RoundLimitField({
  value,
  onChange,
}: {
  value: number | null;
  onChange: (limit: number | null) => void;
}): JSX.Element {
  return (
    <StepperField
      label="Round limit"
      hint="The app then offers to end the game."
      value={value ?? 0}
      max={LIMITS.roundLimit}
      format={(limit) => (limit === 0 ? 'Off' : String(limit))}
      onChange={(limit) => onChange(limit || null)}
    />
  );
}

export function RoundLimit(): JSX.Element {
  const [{ roundLimit }, set] = useSettings();
  return <RoundLimitField value={roundLimit} onChange={(limit) => set({ roundLimit: limit })} />;
}

/** The game's settings, with this device's unconfirmed changes, and the way to change them. */
export function useSettings(): [Settings, (change: SettingsChange) => void] {
  const session = useSession();
  const settings = session.outbox.pending('setSettings').reduce(withChange, session.view.settings);
  return [settings, (change) => void session.send({ type: 'setSettings', ...change })];
}

export function presetName(rules: RuleSwitches): string {
  const preset = presetOf(rules);
  return preset ? PRESET_LABELS[preset] : 'House rules';
}

import type { JSX } from 'preact';
import { LIMITS } from '../../game/engine/limits.ts';
import { StepperField } from '../kit/fields.tsx';
import { useSettings } from './useSettings.ts';

export function RoundLimit(): JSX.Element {
  const [{ roundLimit }, set] = useSettings();
  return (
    <StepperField
      label="Round limit"
      hint="The app then offers to end the game."
      value={roundLimit ?? 0}
      max={LIMITS.roundLimit}
      format={(limit) => (limit === 0 ? 'Off' : String(limit))}
      onChange={(limit) => set({ roundLimit: limit || null })}
    />
  );
}

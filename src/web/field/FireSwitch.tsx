import type { JSX } from 'preact';
import { Toggle } from '../kit/picks.tsx';
import { useSettings } from '../options/useSettings.ts';
import { useSession } from '../session/context.ts';
import { maySend } from '../session/rights.ts';

export function FireSwitch(): JSX.Element {
  const { who } = useSession();
  const [{ fire }, set] = useSettings();
  return (
    <Toggle
      label="Fire, smoke and wind"
      hint="Optional rules. The app does the bookkeeping."
      on={fire}
      disabled={!maySend(who, 'setSettings')}
      onChange={(on) => set({ fire: on })}
    />
  );
}

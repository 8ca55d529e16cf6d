import type { JSX } from 'preact';
import { mayEdit } from '../../game/rights.ts';
import { Toggle } from '../kit/picks.tsx';
import { useSettings } from '../options/useSettings.ts';
import { useSession } from '../session/context.ts';

export function FireSwitch(): JSX.Element {
  const { who } = useSession();
  const [{ fire }, set] = useSettings();
  return (
    <Toggle
      label="Fire, smoke and wind"
      hint="Optional rules. The app does the bookkeeping."
      on={fire}
      disabled={!mayEdit(who)}
      onChange={(on) => set({ fire: on })}
    />
  );
}

import type { JSX } from 'preact';
import { mayEdit } from '../../game/rights.ts';
import { Toggle } from '../kit/fields.tsx';
import { useSession } from '../session/context.ts';
import { settingsOf } from '../session/mine.ts';

export function FireSwitch(): JSX.Element {
  const session = useSession();
  const { fire } = settingsOf(session);
  return (
    <Toggle
      label="Fire, smoke and wind"
      hint="Optional rules. The app does the bookkeeping."
      on={fire}
      disabled={!mayEdit(session.who)}
      onChange={(on) => session.send({ type: 'setSettings', fire: on })}
    />
  );
}

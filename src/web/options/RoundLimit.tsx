import type { JSX } from 'preact';
import { LIMITS } from '../../game/limits.ts';
import { StepperField } from '../kit/fields.tsx';
import { useSession } from '../session/context.ts';
import { settingsOf } from '../session/mine.ts';

export function RoundLimit(): JSX.Element {
  const session = useSession();
  const { roundLimit } = settingsOf(session);
  return (
    <StepperField
      label="Round limit"
      hint="The app then offers to end the game."
      value={roundLimit ?? 0}
      max={LIMITS.roundLimit}
      format={(limit) => (limit === 0 ? 'Off' : String(limit))}
      onChange={(limit) => session.send({ type: 'setSettings', roundLimit: limit || null })}
    />
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { StepperField } from '../../kit/forms/fields.tsx';
import { useSession } from '../../link/context.ts';
import { RoundLimit, useSettings } from '../../parts/settings.tsx';
import { nextOccurrence, timeOfDayOf, tonight } from '../../parts/turns/closing.ts';
import { Pace } from '../../parts/turns/Pace.tsx';

const LONGEST_LIMIT_MINUTES = 60;

export function PaceSettings(): JSX.Element {
  const session = useSession();
  const { now } = session;
  const [settings, set] = useSettings();
  // A time picker reports every turn of its wheels, and each would be a line in the log.
  const [typed, setTyped] = useState<string | null>(null);
  const closingAt = tonight(settings.closingAt, now);
  const save = (time: string): void => {
    const at = nextOccurrence(time, now);
    const utcOffsetMinutes = -new Date(at ?? now).getTimezoneOffset();
    void session.send({ type: 'setSettings', closingAt: at, utcOffsetMinutes });
    setTyped(null);
  };
  return (
    <section class="panel stack">
      <h2>Pace</h2>
      <label class="field beside">
        <TwoLines title="Closing time" hint="Everyone sees how many more rounds fit." />
        <input
          class="input"
          type="time"
          value={typed ?? (closingAt === null ? '' : timeOfDayOf(closingAt))}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {typed ? (
        <Button onClick={() => save(typed)}>Save the closing time</Button>
      ) : (
        closingAt !== null && <Button onClick={() => save('')}>No closing time</Button>
      )}
      <StepperField
        label="Minutes for a turn"
        hint="A countdown from Starting my turn. It nudges, and never skips."
        value={settings.turnLimitMinutes ?? 0}
        max={LONGEST_LIMIT_MINUTES}
        format={(minutes) => (minutes === 0 ? 'Off' : String(minutes))}
        onChange={(minutes) => set({ turnLimitMinutes: Math.max(0, Math.round(minutes)) || null })}
      />
      <RoundLimit />
      <Pace />
    </section>
  );
}

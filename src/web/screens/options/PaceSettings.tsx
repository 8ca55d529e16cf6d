import type { JSX } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { StepperField } from '../../kit/forms/fields.tsx';
import { useSeenView, useSession } from '../../link/context.ts';
import { RoundLimit, useSettings } from '../../parts/settings.tsx';
import { closingAtFrom, timeOfDayOf, tonight } from '../../parts/turns/closing.ts';
import { Pace } from '../../parts/turns/Pace.tsx';

const LONGEST_LIMIT_MINUTES = 60;

/** A time picker reports every turn of its wheels, and each would be a line in the log. */
const SETTLED_MS = 2000;

/** It saves once the picker has come to rest, or is left. */
function ClosingTime(): JSX.Element {
  const session = useSession();
  const [settings] = useSettings();
  const [typed, setTyped] = useState<string | null>(null);
  const seen = useSeenView(typed !== null);
  const closingAt = tonight(settings.closingAt, session.now);
  const send = (at: number | null): void => {
    const utcOffsetMinutes = -new Date(at ?? session.now).getTimezoneOffset();
    if (at !== closingAt) void session.send({ type: 'setSettings', closingAt: at, utcOffsetMinutes }, seen);
    setTyped(null);
  };
  const unsaved = useRef<(() => void) | null>(null);
  unsaved.current = typed === null ? null : (): void => send(closingAtFrom(typed, session.now));
  const save = useCallback((): void => {
    unsaved.current?.();
    unsaved.current = null;
  }, []);
  useEffect(() => {
    // The field is empty while one of its parts is being retyped.
    const timer = typed ? setTimeout(save, SETTLED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typed, save]);
  useLayoutEffect(() => {
    addEventListener('pagehide', save);
    return () => {
      removeEventListener('pagehide', save);
      save();
    };
  }, [save]);
  return (
    <>
      <label class="field beside">
        <TwoLines title="Closing time" hint="Everyone sees how many more rounds fit." />
        <input
          class="input"
          type="time"
          value={typed ?? (closingAt === null ? '' : timeOfDayOf(closingAt))}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={save}
        />
      </label>
      {(closingAt !== null || typed) && <Button onClick={() => send(null)}>No closing time</Button>}
    </>
  );
}

export function PaceSettings(): JSX.Element {
  const [settings, set] = useSettings();
  return (
    <section class="panel stack">
      <h2>Pace</h2>
      <ClosingTime />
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

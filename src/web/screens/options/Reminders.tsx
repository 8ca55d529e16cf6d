import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import { DEFAULT_REMINDER_MINUTES } from '../../../game/settings/settings.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Form, TextField } from '../../kit/forms/fields.tsx';
import { span } from '../../kit/lists.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { readMinutes } from './minutes.ts';

const SLOTS = span(0, LIMITS.reminders - 1);

function asTexts(minutes: readonly number[]): string[] {
  return SLOTS.map((slot) => minutes[slot]?.toString() ?? '');
}

export function Reminders(): JSX.Element {
  const session = useSession();
  const [typed, setTyped] = useState<string[] | null>(null);
  const texts = typed ?? asTexts(session.view.reminderMinutes);
  const readings = texts.map(readMinutes);
  const problems = readings.map((reading) => (typeof reading === 'object' ? reading?.problem : undefined));
  const save = async (): Promise<void> => {
    if (problems.some(Boolean)) return;
    const minutes = readings.filter((reading) => typeof reading === 'number');
    if (!(await session.send({ type: 'setReminders', minutes }))) return;
    setTyped(null);
    toast('Reminders saved for everyone.');
  };
  return (
    <fieldset class="panel" disabled={!maySend(session.who, 'setReminders')}>
      <Form onSubmit={save}>
        <p>
          Minutes after a turn comes up, until its player taps <b>Starting my turn</b>. Each reminder is more
          insistent than the last.
        </p>
        <p class="hint">0.5 is half a minute. Leave one blank to switch it off.</p>
        {SLOTS.map((slot) => (
          <TextField
            key={slot}
            class="beside"
            label={`Reminder ${slot + 1}`}
            inputMode="decimal"
            placeholder="Off"
            value={texts[slot] ?? ''}
            problem={problems[slot]}
            onInput={(text) => setTyped(texts.with(slot, text))}
          />
        ))}
        <Button kind="primary" submit disabled={typed === null}>
          Save reminders
        </Button>
        <Button kind="quiet" onClick={() => setTyped(asTexts(DEFAULT_REMINDER_MINUTES))}>
          Use {DEFAULT_REMINDER_MINUTES.join(', ')}
        </Button>
      </Form>
    </fieldset>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import { DEFAULT_REMINDER_MINUTES } from '../../../game/settings/settings.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, TextField } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { useSeenView, useSession } from '../../link/context.ts';
import { myGame, rememberGame } from '../../link/myGames.ts';
import { maySend } from '../../link/rights.ts';
import { readMinutes } from './minutes.ts';

const SLOTS = span(0, LIMITS.reminders - 1);

function asTexts(minutes: readonly number[]): string[] {
  return SLOTS.map((slot) => minutes[slot]?.toString() ?? '');
}

export function Reminders(): JSX.Element {
  const session = useSession();
  const [typed, setTyped] = useState<string[] | null>(null);
  const seen = useSeenView(typed !== null);
  const saved = asTexts(
    session.outbox.pending('setReminders').at(-1)?.minutes ?? session.view.reminderMinutes,
  );
  const texts = typed ?? saved;
  const readings = texts.map(readMinutes);
  const problems = readings.map((reading) => (typeof reading === 'object' ? reading?.problem : undefined));
  const save = async (): Promise<void> => {
    if (problems.some(Boolean)) return;
    const minutes = readings.filter((reading) => typeof reading === 'number');
    const command = { type: 'setReminders', minutes: minutes.sort((a, b) => a - b) } as const;
    setTyped(null);
    if (await session.send(command, seen)) toast('Reminders saved for everyone.');
  };
  return (
    <fieldset class="panel" disabled={!maySend(session.who, 'setReminders')}>
      <Form onSubmit={save}>
        <AskBeforeLeaving unsaved={texts.join() !== saved.join()} />
        <p>
          Minutes after a turn comes up, until its player taps <b>Starting my turn</b>. Each reminder is more
          insistent than the last.
        </p>
        {session.onDevice && (
          <Toggle
            label="Call and remind on this device"
            hint="Otherwise these apply only once the game has moved to a server."
            on={myGame(session.code)?.calls === true}
            onChange={(calls) => rememberGame(session.code, { calls })}
          />
        )}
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

import type { JSX } from 'preact';
import { Button } from '../../kit/buttons/Button.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { alarm } from '../../parts/alerts/sound.ts';
import { muted } from '../../platform/preferences.ts';

/** The test sound waits this long, because the same tap first has to unlock sound. */
const UNLOCK_MS = 150;

export function SoundSettings(): JSX.Element {
  return (
    <>
      <Toggle
        label="Mute"
        hint={
          'vibrate' in navigator
            ? 'Reminders still show and vibrate.'
            : 'Reminders still show. This browser cannot vibrate.'
        }
        on={muted.value}
        onChange={muted.set}
      />
      <Button icon="bell" onClick={() => void setTimeout(() => alarm(1), UNLOCK_MS)}>
        Test my alert
      </Button>
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Toggle } from '../../kit/forms/picks.tsx';
import { askHost } from '../../link/device/worker.ts';
import { hostOnDevice } from '../../link/newGame.ts';
import { HAS_SERVER } from '../../platform/build.ts';

/** The choice of where a new game lives, if there is one. It loads the room once that is going to be needed. */
export function WhereToHost(): JSX.Element | null {
  const onDevice = !HAS_SERVER || hostOnDevice.value;
  useEffect(() => void (onDevice && askHost('start')), [onDevice]);
  if (!HAS_SERVER) return null;
  return (
    <Toggle
      label="On this device only"
      hint="For one device passed round. It can move to the server later."
      on={onDevice}
      onChange={hostOnDevice.set}
    />
  );
}

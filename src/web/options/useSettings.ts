import type { Settings, SettingsChange } from '../../game/settings/settings.ts';
import { useSession } from '../session/context.ts';
import { settingsOf } from '../session/mine.ts';

/** The game's settings, with this device's unconfirmed changes, and the way to change them. */
export function useSettings(): [Settings, (change: SettingsChange) => void] {
  const session = useSession();
  return [settingsOf(session), (change) => void session.send({ type: 'setSettings', ...change })];
}

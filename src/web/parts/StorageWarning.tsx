import type { JSX } from 'preact';
import { LinkButton } from '../kit/buttons/Button.tsx';
import { Banner } from '../kit/layout/Banner.tsx';
import { type Persistence, persistence } from '../platform/persistence.ts';
import { type Stored, stored } from '../platform/storage.ts';

export const DEVICE_PATH = '/device';

const QUIET_AFTER_BACKUP_MS = 6 * 24 * 3600_000;

export const backedUpAt: Stored<number | null> = stored<number | null>('backedUpAt', null);

export const PERSISTENCE_WORDS: Record<Persistence, string> = {
  promised: 'This browser has promised to keep your games and forces until you clear its data.',
  forAWeek: 'This browser deletes the games and forces kept here after a week without a visit.',
  cannotAsk:
    'On this address the browser cannot be asked to keep your games and forces, so it may delete them.',
  notPromised: 'This browser may delete the games and forces kept here when it runs short of space.',
};

/** For a screen that lists what exists only on this device. A backup quiets it for some days. */
export function StorageWarning(): JSX.Element | null {
  const state = persistence.value;
  if (!state || state === 'promised') return null;
  if (Date.now() - (backedUpAt.value ?? 0) < QUIET_AFTER_BACKUP_MS) return null;
  return (
    <Banner text={PERSISTENCE_WORDS[state]}>
      <LinkButton href={DEVICE_PATH}>Back up</LinkButton>
    </Banner>
  );
}

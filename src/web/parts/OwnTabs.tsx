import type { JSX } from 'preact';
import { Button } from '../kit/buttons/Button.tsx';
import { navigate } from '../platform/router.ts';
import { DEVICE_PATH } from './StorageWarning.tsx';

const TABS = { '/forces': 'Forces', '/scenarios': 'Scenarios', [DEVICE_PATH]: 'Backup' };

/** Joins the pages of what this device keeps, which share one row of the home screen. Back leads home from each. */
export function OwnTabs({ current }: { current: keyof typeof TABS }): JSX.Element {
  return (
    <nav class="choices" aria-label="On this device">
      {Object.entries(TABS).map(([path, label]) => (
        <Button
          key={path}
          pressed={path === current}
          onClick={() => path === current || navigate(path, { replace: true })}
        >
          {label}
        </Button>
      ))}
    </nav>
  );
}

import type { JSX } from 'preact';
import type { SideView } from '../../../game/roster/view.ts';
import { lazy } from '../../kit/layout/lazy.tsx';

const SecretButton = lazy(async () => (await import('./SecretButton.tsx')).SecretButton, { quiet: true });

/** Most tables have no secret, so its button is not in the download for joining. */
export function Secret({ side }: { side: SideView }): JSX.Element | null {
  return side.secret ? <SecretButton side={side} /> : null;
}

/** These bring in the packing of links, which the editor itself does not need. */
import { lazy } from '../../../kit/layout/lazy.tsx';

export const ShareForce = lazy(async () => (await import('./ShareForce.tsx')).ShareForce, { ahead: false });
export const ReceivedForce = lazy(async () => (await import('./ReceivedForce.tsx')).ReceivedForce, {
  ahead: false,
});

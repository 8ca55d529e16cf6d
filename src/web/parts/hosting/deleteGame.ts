import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { removeFromDevice } from '../../link/device/games.ts';
import type { Session } from '../../link/session.ts';
import { navigate } from '../../platform/router.ts';

const WARNING = 'This cannot be undone, so export it first if you may want it.';

/** Asks first, and goes home afterwards. `from` names the place that the game is removed from. */
export async function deleteGame(session: Session, name: string, from?: string): Promise<void> {
  const detail = from ? `It is removed from ${from}. ${WARNING}` : WARNING;
  const sure = await confirm({ title: `Delete ${name}?`, detail, action: 'Delete for good' });
  if (!sure || !orToast(await session.call('deleteGame'))) return;
  navigate('/', { replace: true });
  orToast(await removeFromDevice(session.code));
}

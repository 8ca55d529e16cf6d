import type { Command } from '../../../game/concerns.ts';
import { useSession } from '../../session/context.ts';

/** Like `useFinish`, for a sheet whose typing a refusal must not lose. Resolves to whether it was accepted. */
export function useFinishIfAccepted(onClose: () => void): (command: Command) => Promise<boolean> {
  const session = useSession();
  return async (command) => {
    const accepted = await session.send(command);
    if (accepted) onClose();
    return accepted;
  };
}

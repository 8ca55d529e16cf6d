import type { JSX } from 'preact';
import type { RevisionView } from '../../game/engine/history/concern.ts';
import { isOwnAction } from '../../game/engine/rights.ts';
import { Button } from '../kit/buttons/Button.tsx';
import { useHeld } from '../kit/buttons/useHeld.ts';
import { confirm } from '../kit/overlays/confirm.tsx';
import { useSession } from '../link/context.ts';
import { maySend } from '../link/rights.ts';

const HOLD_MS = 1000;
const VERBS = { undo: 'Undo', redo: 'Redo' };

export function UndoBar(): JSX.Element | null {
  const session = useSession();
  const { who } = session;
  const { undo, redo } = session.view;
  const held = useHeld(`${undo?.seq} ${redo?.seq}`, HOLD_MS);
  if (!undo && !redo) return null;

  const revise = async (type: keyof typeof VERBS, { seq, text, byId }: RevisionView): Promise<void> => {
    const question = {
      title: `${VERBS[type]} someone else's action?`,
      detail: text,
      action: `${VERBS[type]} it`,
    };
    if (isOwnAction(who, byId) || (await confirm(question))) void session.send({ type, seq });
  };
  return (
    <div class="undo-bar row">
      {undo && (
        <Button
          kind="quiet"
          icon="undo"
          class="grow"
          held={held}
          disabled={!maySend(who, 'undo', { byId: undo.byId })}
          onClick={() => revise('undo', undo)}
        >
          <span class="one-line">Undo: {undo.text}</span>
        </Button>
      )}
      {redo && maySend(who, 'redo', { byId: redo.byId }) && (
        <Button
          kind="quiet"
          icon="redo"
          label={`Redo: ${redo.text}`}
          held={held}
          onClick={() => revise('redo', redo)}
        >
          Redo
        </Button>
      )}
    </div>
  );
}

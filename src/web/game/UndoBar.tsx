import type { JSX } from 'preact';
import { isOwnAction, mayUndo } from '../../game/rights.ts';
import type { RevisionView } from '../../game/view.ts';
import { Button } from '../kit/Button.tsx';
import { confirm } from '../kit/confirm.tsx';
import { useHeld } from '../kit/useHeld.ts';
import { useSession } from '../session/context.ts';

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
          disabled={!mayUndo(who, undo.byId)}
          onClick={() => revise('undo', undo)}
        >
          <span class="one-line">Undo: {undo.text}</span>
        </Button>
      )}
      {redo && mayUndo(who, redo.byId) && (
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

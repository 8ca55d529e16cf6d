import type { JSX } from 'preact';
import type { RevisionView } from '../../game/engine/history/concern.ts';
import { isOwnAction } from '../../game/engine/rights.ts';
import { Button } from '../kit/buttons/Button.tsx';
import { useHeld } from '../kit/buttons/useHeld.ts';
import { confirm } from '../kit/overlays/confirm.tsx';
import { useSession } from '../link/context.ts';
import { maySend } from '../link/rights.ts';
import { namesOfTaps } from '../parts/status/tapNames.ts';

const HOLD_MS = 1000;
const VERBS = { undo: 'Undo', redo: 'Redo' };

/** Undo means the last thing that the person did, which without a connection the game has not seen. */
function UndoUnsent(): JSX.Element {
  const { view, outbox } = useSession();
  const { withdrawable, commands } = outbox;
  const held = useHeld(String(commands.length), HOLD_MS);
  const name = namesOfTaps(view, commands.slice(-1));
  return (
    <div class="undo-bar row">
      <Button
        kind="quiet"
        icon="undo"
        class="grow"
        held={held}
        disabled={!withdrawable}
        onClick={() => withdrawable && outbox.withdraw(withdrawable.id)}
      >
        <span class="one-line">{withdrawable ? `Undo unsent: ${name}` : `On its way: ${name}`}</span>
      </Button>
    </div>
  );
}

export function UndoBar(): JSX.Element | null {
  const session = useSession();
  const { who } = session;
  const { undo, redo } = session.view;
  const unsent = session.outbox.commands.length > 0;
  const behind = unsent && session.status !== 'live';
  const held = useHeld(`${undo?.seq} ${redo?.seq} ${behind}`, HOLD_MS) || unsent;
  if (behind) return <UndoUnsent />;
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

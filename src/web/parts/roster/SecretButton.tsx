import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SideView } from '../../../game/roster/view.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { SideTag } from './marks.tsx';

/** Screens lie face up on the table, so a side's true name shows only when asked for. */
export function SecretButton({ side }: { side: SideView }): JSX.Element | null {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const held = useHeld(String(open));
  if (!side.secret) return null;
  const close = (): void => setOpen(false);
  const reveal = (): void => {
    close();
    void session.send({ type: 'revealSide', sideId: side.id });
  };
  return (
    <>
      <Button
        kind="quiet"
        icon="secret"
        class="secret"
        label={`Secret of ${side.name}`}
        onClick={() => setOpen(true)}
      >
        Secret
      </Button>
      {open && (
        <Sheet title="Secret identity" onClose={close}>
          <p>
            <SideTag side={side} /> is really <SideTag side={side.secret} />
          </p>
          <p class="hint">Only this side and the host know.</p>
          <Button held={held} onClick={reveal}>
            Reveal to everyone
          </Button>
          <Button kind="primary" held={held} onClick={close}>
            Keep it secret
          </Button>
        </Sheet>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { hostPath } from '../../../protocol/code.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Qr } from '../../kit/display/Qr.tsx';
import { CopyButton, LinkField } from '../../kit/forms/LinkField.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { myGame, rememberGame } from '../../link/myGames.ts';
import { useOrigins } from './useOrigins.ts';
import './invite.css';

/** Folded unless `open`, since everyone points a camera at the lobby. */
export function HostLink({ open }: { open?: boolean }): JSX.Element {
  const session = useSession();
  const { origin = location.origin } = useOrigins();
  const hostKey = myGame(session.code)?.hostKey;
  const link = hostKey && `${origin}${hostPath(session.code, hostKey)}`;
  const renew = async (): Promise<void> => {
    const question = {
      title: 'Make a new host link?',
      detail: 'The old one stops working.',
      action: 'Make a new link',
    };
    const renewed = (await confirm(question)) && orToast(await session.call('renewHostKey'));
    if (renewed) rememberGame(session.code, renewed);
  };
  return (
    <details class="panel slim" open={open}>
      <summary>Your private host link</summary>
      <div class="stack">
        <p class="hint">
          Opening it moves the host role to that device. Keep a copy, in case this one forgets the game.
        </p>
        {link && <LinkField label="Host link" link={link} />}
        <div class="choices">
          {link && <CopyButton text={link}>Copy host link</CopyButton>}
          <Button onClick={renew}>New link</Button>
        </div>
        {link && (
          <details>
            <summary>Show as a QR code</summary>
            <div class="invite-qr">
              <Qr text={link} />
            </div>
          </details>
        )}
      </div>
    </details>
  );
}

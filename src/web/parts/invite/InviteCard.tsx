import type { JSX } from 'preact';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { Qr } from '../../kit/display/Qr.tsx';
import { CopyButton } from '../../kit/forms/LinkField.tsx';
import { useSession } from '../../link/context.ts';
import { GameCode } from './GameCode.tsx';
import { OriginChoice } from './OriginChoice.tsx';
import { useOrigins, withoutScheme } from './useOrigins.ts';
import './invite.css';

function ConnectionHelp(): JSX.Element {
  return (
    <details>
      <summary>A phone cannot connect?</summary>
      <ul class="bullets stack tight">
        <li>When Lancecall runs on a laptop, the phone must be on the same Wi-Fi, with any VPN off.</li>
        <li>Guest networks in shops and halls often keep devices apart. Use another network.</li>
        <li>
          A hotspot works well: put the laptop and every phone on one phone's hotspot, then open this page
          again.
        </li>
        <li>
          The laptop's firewall must let Node.js accept connections. On Windows, mark the network as private.
        </li>
        <li>Keep the laptop awake, plugged in and open: while it sleeps, so does the game.</li>
      </ul>
    </details>
  );
}

export function InviteCard(): JSX.Element {
  const session = useSession();
  const origins = useOrigins();
  const { origin } = origins;
  const link = `${origin ?? location.origin}${session.path()}`;
  return (
    <section class="panel stack" aria-label="Invite">
      <div class="invite">
        <div class="invite-qr">{origin && <Qr text={link} />}</div>
        <div class="stack tight">
          <h2 class="eyebrow muted">Scan to join</h2>
          <GameCode code={session.code} />
          <p class="hint">
            or open <b>{withoutScheme(origin ?? '')}</b> and type the code
          </p>
        </div>
      </div>
      <OriginChoice origins={origins} />
      <div class="choices">
        <CopyButton text={link}>Copy link</CopyButton>
        <LinkButton icon="tv" href={session.path('tv')} newTab>
          TV view
        </LinkButton>
      </div>
      <ConnectionHelp />
    </section>
  );
}

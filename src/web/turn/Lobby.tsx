import type { JSX } from 'preact';
import { mayEdit, mayPlay } from '../../game/rights.ts';
import { pieces } from '../../game/words.ts';
import { SoundNotice } from '../alerts/notices.tsx';
import { HostLink } from '../invite/HostLink.tsx';
import { InviteCard } from '../invite/InviteCard.tsx';
import { Button, LinkButton } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { SideTag } from '../kit/marks.tsx';
import { useHeld } from '../kit/useHeld.ts';
import { useSession } from '../session/context.ts';
import { namesOf } from './wording.ts';

function Seats(): JSX.Element {
  const { view, seating } = useSession();
  return (
    <>
      {view.sides.map((side) => (
        <div key={side.id} class="stack tight">
          <h3>
            <SideTag side={side} />
          </h3>
          {side.players.length === 0 && <p class="hint">Nobody yet.</p>}
          {side.players.map(({ id, name, lances }) => (
            <p key={id} class="row">
              <span class="grow">
                <bdi>{name}</bdi> <span class="hint">{pieces(view, lances)}</span>
              </span>
              {seating.takenIds.includes(id) ? (
                <span class="row seated">
                  <Icon name="check" /> joined
                </span>
              ) : (
                <span class="hint">no phone yet</span>
              )}
            </p>
          ))}
        </div>
      ))}
    </>
  );
}

/** Before the first round: getting everyone in. */
export function Lobby(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const held = useHeld('lobby');
  const seats = namesOf(view, who.playerIds);
  const table = (
    <section class="panel stack" aria-label="At the table">
      <h2 class="phase-title">{seats ? `You are ${seats}` : 'At the table'}</h2>
      <Seats />
      {mayEdit(who) ? (
        <Button
          kind={who.host ? 'primary' : undefined}
          held={held}
          onClick={() => session.send({ type: 'startGame' })}
        >
          Start the battle
        </Button>
      ) : (
        <p class="muted">The host will start the battle.</p>
      )}
      {!seats && <LinkButton href={session.path('seat')}>Take a seat</LinkButton>}
      {mayPlay(who) && (
        <LinkButton kind="quiet" icon="units" href={session.path('units/bring')}>
          Bring unit cards (optional)
        </LinkButton>
      )}
    </section>
  );
  return (
    <div class="columns">
      {who.host ? <InviteCard /> : table}
      <div class="stack">
        {who.host ? table : <InviteCard />}
        {who.host && <HostLink />}
        <SoundNotice />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lanceCount } from '../../../game/engine/lookup.ts';
import { isInsider } from '../../../game/engine/rights.ts';
import type { PlayerView, SideView } from '../../../game/roster/view.ts';
import type { SeatRequestView } from '../../../protocol/messages.ts';
import type { SeatWish } from '../../../protocol/requests.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { Mark } from '../../kit/display/Icon.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { Notice, Page } from '../../kit/layout/Page.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { rememberGame } from '../../link/myGames.ts';
import { SideTag } from '../../parts/roster/marks.tsx';
import { NewPlayerSheet } from '../../parts/roster/NewPlayerSheet.tsx';
import { ConnectionBadge } from '../../parts/status/status.tsx';
import { navigate } from '../../platform/router.ts';
import './join.css';

function isSameName(a: string, b: string): boolean {
  return a.trim().localeCompare(b.trim(), undefined, { sensitivity: 'base' }) === 0;
}

function Waiting({ request }: { request: SeatRequestView }): JSX.Element {
  const session = useSession();
  return (
    <Notice title="Waiting to be let in">
      <p>
        You have asked to play as <bdi>{request.name}</bdi>. Ask a teammate or the host to tap <b>Let in</b>{' '}
        on their screen.
      </p>
      <Button onClick={async () => orToast(await session.call('declineRequest', request.id))}>Cancel</Button>
    </Notice>
  );
}

function SeatList(): JSX.Element {
  const session = useSession();
  const { view, who, seating } = session;
  const [joining, setJoining] = useState<SideView | null>(null);
  const [asking, setAsking] = useState(false);

  const ask = async (wish: SeatWish): Promise<boolean> => {
    setAsking(true);
    const seat = orToast(await session.takeSeat(wish));
    if (!seat) {
      setAsking(false);
      return false;
    }
    if (!seat.requestId) navigate(session.path(), { replace: true });
    return true;
  };
  const stateOf = ({ id }: PlayerView): string => {
    if (who.playerIds.includes(id)) return 'yours';
    return seating.takenIds.includes(id) ? 'taken' : 'free';
  };
  const open = view.sides.filter(({ id }) => who.sideIds.length === 0 || isInsider(who, id));

  /** Someone who types a name that is on the list has usually overlooked it, and would double their lances. */
  const join = async (side: SideView, newcomer: { name: string; lances: number }): Promise<boolean> => {
    const listed = [side, ...open]
      .flatMap((each) => each.players.map((player) => ({ player, on: each })))
      .find(({ player }) => isSameName(player.name, newcomer.name) && stateOf(player) !== 'yours');
    if (!listed) return ask({ sideId: side.id, ...newcomer });
    const { player, on } = listed;
    const isThem = await confirm({
      title: `${player.name} is on the list already`,
      detail: `That seat is on ${on.name}, with ${lanceCount(view, player.lances)}. If it is someone else's, cancel and add an initial to your name.`,
      action: 'That is me',
    });
    return isThem && ask({ playerId: player.id });
  };

  return (
    <div class="columns">
      {open.map((side) => (
        <section key={side.id} class="panel sided stack tight" style={sideStyle(side)}>
          <h2>
            <SideTag side={side} />
          </h2>
          {side.players.map((player) => (
            <Button
              key={player.id}
              class="seat"
              held={asking}
              disabled={stateOf(player) === 'yours'}
              onClick={() => ask({ playerId: player.id })}
            >
              <TwoLines title={<bdi>{player.name}</bdi>} hint={lanceCount(view, player.lances)} />
              <span class={`eyebrow seat-${stateOf(player)}`}>{stateOf(player)}</span>
            </Button>
          ))}
          <Button kind="quiet" icon="plus" onClick={() => setJoining(side)}>
            Add yourself to {side.name}
          </Button>
        </section>
      ))}
      {joining && (
        <NewPlayerSheet
          title={`Join ${joining.name}`}
          action="Join"
          onAdd={(player) => join(joining, player)}
          onClose={() => setJoining(null)}
        />
      )}
    </div>
  );
}

/** The way to a seat. `again` is for a device that is already in the game. */
export function Join({ again = false }: { again?: boolean }): JSX.Element {
  const session = useSession();
  const { view, seating } = session;
  if (seating.you?.request) return <Waiting request={seating.you.request} />;
  if (again) {
    return (
      <Page title="Take a seat" parent={session.path()} aside={<ConnectionBadge />} wide>
        <SeatList />
      </Page>
    );
  }
  return (
    <main class="page stack">
      <div class="row join-heading">
        <Mark size={44} />
        <div class="two-lines">
          <p class="eyebrow muted one-line" dir="auto">
            {view.settings.name}
          </p>
          <h1>Who are you?</h1>
        </div>
        <ConnectionBadge />
      </div>
      {view.round > 0 && seating.takenIds.length > 0 && !view.access.closed && (
        <p class="muted">Back on another phone? Tap your name, even if it is taken.</p>
      )}
      {view.access.closed ? (
        <Banner text="The host has closed the table to newcomers. Back on another phone? Ask the host to open it for a moment, in Game options under Settings. The seats then show here." />
      ) : (
        <SeatList />
      )}
      <Button icon="tv" onClick={() => rememberGame(session.code, { watching: true })}>
        Just watch
      </Button>
    </main>
  );
}

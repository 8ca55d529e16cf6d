import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { lanceCount } from '../../../game/engine/lookup.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { isSupportInUse } from '../../../game/support/inUse.ts';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import { onTable } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { expectsCards } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import type { Session } from '../../link/session.ts';
import { AlertsOffer, SoundNotice } from '../../parts/alerts/notices.tsx';
import { SideTag } from '../../parts/roster/marks.tsx';
import { Secret } from '../../parts/roster/Secret.tsx';
import { StartBattle } from '../../parts/turns/StartBattle.tsx';
import { namesOf } from '../../parts/wording.ts';
import { storedIds } from '../../platform/storage.ts';
import { GameBriefing } from '../field/entry.ts';
import { SupportPanel } from '../support/entry.ts';
import { AfterPhase, SidePoints } from '../units/entry.ts';

const HostLobby = lazy(async () => (await import('./HostLobby.tsx')).HostLobby);

function forceOf(view: View, { lances, force }: PlayerView): string {
  const cards = onTable(force).flatMap(({ unitIds }) => unitIds).length;
  return cards > 0 ? `${lanceCount(view, lances)}, ${count(cards, 'card')}` : lanceCount(view, lances);
}

function Seats(): JSX.Element {
  const { view, seating } = useSession();
  return (
    <>
      {view.sides.map((side) => (
        <div key={side.id} class="stack tight">
          <div class="row">
            <h3 class="grow">
              <SideTag side={side} />
            </h3>
            <Secret side={side} />
          </div>
          {side.players.length === 0 && <p class="hint">Nobody yet.</p>}
          {side.players.map((player) => (
            <p key={player.id} class="row">
              <span class="grow">
                <bdi>{player.name}</bdi> <span class="hint">{forceOf(view, player)}</span>
              </span>
              {seating.takenIds.includes(player.id) ? (
                <span class="row seated">
                  <Icon name="check" /> joined
                </span>
              ) : (
                seating.takenIds.length > 0 && <span class="hint">no phone yet</span>
              )}
            </p>
          ))}
        </div>
      ))}
    </>
  );
}

function Table(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const held = useHeld('lobby');
  const seats = namesOf(view, who.playerIds);
  const freeSeats = async (): Promise<void> => {
    for (const playerId of who.playerIds) orToast(await session.call('leaveSeat', playerId));
  };
  return (
    <section class="panel stack" aria-label="At the table">
      <div class="row">
        <h2 class="phase-title grow">{seats ? `You are ${seats}` : 'At the table'}</h2>
        {!seats && !session.onDevice && <LinkButton href={session.path('seat')}>Take a seat</LinkButton>}
      </div>
      {seats && (
        <div class="row">
          <p class="muted grow">{!who.host && 'The host will start the battle.'}</p>
          <Button held={held} onClick={freeSeats}>
            Not you?
          </Button>
        </div>
      )}
      <Seats />
      {maySend(who, 'startGame') && <StartBattle kind={who.host ? 'primary' : 'quiet'} />}
    </section>
  );
}

/** The table, and under it what this device's cards leave to settle before play. */
function TableAndCards(): JSX.Element {
  const { view } = useSession();
  return (
    <div class="stack">
      <Table />
      {isSupportInUse(view) && <SupportPanel />}
      {hasCards(view) && <AfterPhase />}
    </div>
  );
}

/** Otherwise this looks like a paper night, on which a player's lobby says nothing of cards. */
function offersCards(session: Session): boolean {
  return expectsCards(session) || storedIds('force').length > 0;
}

function BringCardsItem(): JSX.Element {
  const session = useSession();
  const hint = session.who.host
    ? 'Optional: your own, or starter lances'
    : 'Optional: paper works just as well';
  return <MenuItem icon="units" title="Bring unit cards" hint={hint} to={session.path('units/bring')} />;
}

/** Before the first round: getting everyone in. */
export function Lobby(): JSX.Element {
  const session = useSession();
  const points = session.view.settings.format ? <SidePoints /> : null;
  const briefing = session.view.scenario ? <GameBriefing /> : null;
  if (session.who.host)
    return (
      <HostLobby
        table={<TableAndCards />}
        bringCards={<BringCardsItem />}
        points={points}
        briefing={briefing}
      />
    );
  return (
    <div class="columns">
      <div class="stack">
        <TableAndCards />
        {briefing}
      </div>
      <div class="stack">
        <AlertsOffer />
        <nav class="panel menu" aria-label="Before the battle">
          {mayPlay(session.who) && offersCards(session) && <BringCardsItem />}
          <MenuItem
            icon="invite"
            title="Invite someone"
            hint="QR code, link and the TV view"
            to={session.path('options/invite')}
          />
        </nav>
        {points}
        <SoundNotice />
      </div>
    </div>
  );
}

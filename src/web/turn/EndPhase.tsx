import type { JSX } from 'preact';
import { mayPlay } from '../../game/engine/rights.ts';
import { reasonToEnd } from '../../game/turns/queries.ts';
import { hasCards } from '../../game/units/movers.ts';
import { endGame } from '../game/endGame.ts';
import { Banner } from '../kit/Banner.tsx';
import { Button } from '../kit/Button.tsx';
import { confirm } from '../kit/confirm.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useHeld } from '../kit/useHeld.ts';
import { useSession } from '../session/context.ts';
import { myPlayerIds } from '../session/mine.ts';
import { isOnlyDevice } from '../session/oneDevice.ts';
import { maySend } from '../session/rights.ts';
import { PaperNotices, RoundChanges } from '../units/entry.ts';
import { Checklist } from './Checklist.tsx';
import { Timer } from './Timer.tsx';
import { namesOf, readinessOf } from './wording.ts';

export function EndPhase(): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const { round } = view;
  const mine = myPlayerIds(session);
  const sent = outbox.pending('markReady').map(({ playerId }) => playerId);
  const waitingFor = view.end?.waitingFor.filter((id) => !sent.includes(id)) ?? [];
  const awaited = waitingFor.filter((id) => !mine.includes(id));
  const owing = waitingFor.filter((id) => mine.includes(id));
  const reason = reasonToEnd(view);
  const fireOwed = view.end?.fireOwed;
  // The last one to be ready goes straight on to the next round.
  const last = awaited.length === 0 && mayPlay(who);
  const ending = last && reason !== undefined && maySend(who, 'endGame');
  // Others getting ready must not cost this player the tap that says that they are.
  const held = useHeld(owing.length > 0 ? 'owing' : String(last));

  const nextRound = async (): Promise<void> => {
    const doubts = [
      ...(awaited.length > 0 ? [`Not ready yet: ${namesOf(view, awaited)}.`] : []),
      ...(fireOwed ? ['Fire and smoke have not been worked out: the app will roll for them.'] : []),
    ];
    const question = { title: 'Start the next round?', detail: doubts.join(' '), action: 'Start it anyway' };
    if (doubts.length === 0 || (await confirm(question))) await session.send({ type: 'nextRound', round });
  };
  const ready = (): void => {
    for (const playerId of owing) void session.send({ type: 'markReady', round, playerId });
  };
  const main = [
    ending && { title: 'End game', act: () => endGame(session) },
    last && { title: 'Next round', act: nextRound },
    owing.length > 0 && { title: "I'm ready", act: ready },
  ].find((step) => step !== false);

  return (
    <>
      {Object.keys(view.notices).length > 0 && <PaperNotices />}
      <section class="panel stack" aria-label="End Phase">
        <div class="row">
          <h2 class="grow phase-title">Close the round</h2>
          <Timer sinceMs={view.phaseCalledAtMs} />
        </div>
        <Checklist />
        {main && (
          <Button
            kind={!ending && fireOwed && (last || who.host) ? undefined : 'primary'}
            held={held}
            onClick={main.act}
          >
            {main.title}
          </Button>
        )}
        {!main && mine.length > 0 && (
          <p class="row ready">
            <Icon name="check" /> You are ready
          </p>
        )}
        {reason && (
          <Banner text={reason}>
            {maySend(who, 'endGame') && !ending && (
              <Button icon="flag" onClick={() => endGame(session)}>
                End game
              </Button>
            )}
          </Banner>
        )}
        {!isOnlyDevice(session) && (
          <p class="muted" role="status">
            {readinessOf(view, awaited.length > 0 ? awaited : waitingFor)}.
          </p>
        )}
        {mayPlay(who) && (!last || ending) && (
          <Button kind="quiet" icon="skip" held={held} onClick={nextRound}>
            Next round
          </Button>
        )}
      </section>
      {hasCards(view) && <RoundChanges />}
    </>
  );
}

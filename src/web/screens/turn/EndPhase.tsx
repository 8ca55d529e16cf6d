import type { JSX } from 'preact';
import { mayPlay } from '../../../game/engine/rights.ts';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice, myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { endGame } from '../../parts/turns/actions.ts';
import { Timer } from '../../parts/turns/Timer.tsx';
import { readinessOf } from '../../parts/wording.ts';
import { PaperNotices, RoundChanges } from '../units/entry.ts';
import { Checklist } from './Checklist.tsx';
import { endPhaseState } from './endPhaseState.ts';

export function EndPhase(): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const { round } = view;
  const mine = myPlayerIds(session);
  const sentIds = outbox.pending('markReady').map(({ playerId }) => playerId);
  const { awaited, owing, reason, last, ending, step, stepIsPrimary, doubts } = endPhaseState(
    view,
    who,
    mine,
    sentIds,
  );
  // The button is held when its meaning changes. It is not while this player still has to tap "I'm ready".
  const held = useHeld(owing.length > 0 ? 'owing' : String(last));

  const nextRound = async (): Promise<void> => {
    const question = { title: 'Start the next round?', detail: doubts.join(' '), action: 'Start it anyway' };
    if (doubts.length === 0 || (await confirm(question))) await session.send({ type: 'nextRound', round });
  };
  const ready = (): void => {
    for (const playerId of owing) void session.send({ type: 'markReady', round, playerId });
  };
  const steps = {
    endGame: { title: 'End game', act: () => endGame(session) },
    nextRound: { title: 'Next round', act: nextRound },
    ready: { title: "I'm ready", act: ready },
  };
  const main = step && steps[step];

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
          <Button kind={stepIsPrimary ? 'primary' : undefined} held={held} onClick={main.act}>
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
            {readinessOf(view, awaited.length > 0 ? awaited : owing)}.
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

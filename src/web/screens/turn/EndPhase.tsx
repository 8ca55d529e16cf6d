import type { JSX } from 'preact';
import { mayPlay } from '../../../game/engine/rights.ts';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice, myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { endGame } from '../../parts/turns/actions.ts';
import { confirmDespite, firesOwed, isDoneDespite } from '../../parts/turns/owed.tsx';
import { Timer } from '../../parts/turns/Timer.tsx';
import { namesOf, readinessOf } from '../../parts/wording.ts';
import { hitsStillOwed, RoundChanges } from '../units/entry.ts';
import { Checklist } from './Checklist.tsx';
import { endPhaseState } from './endPhaseState.ts';
import { LeftToDo } from './LeftToDo.tsx';

export function EndPhase(): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const { round } = view;
  const mine = myPlayerIds(session);
  const sentIds = outbox.pending('markReady').map(({ playerId }) => playerId);
  const { awaited, owing, reason, last, ending, step, stepIsPrimary } = endPhaseState(
    view,
    who,
    mine,
    sentIds,
  );
  // The button is held when its meaning changes. It is not while this player still has to tap "I'm ready".
  const held = useHeld(owing.length > 0 ? 'owing' : String(last));

  const nextRound = async (): Promise<void> => {
    const hits = await hitsStillOwed(session);
    const owed = [...hits, ...firesOwed(session)];
    const detail = [
      ...(hits.length > 0 ? ['If you go on, the app makes the rolls that are missing.'] : []),
      ...(awaited.length > 0 ? [`Not ready yet: ${namesOf(view, awaited)}.`] : []),
    ].join(' ');
    const question = { title: 'Start the next round?', detail, action: 'Start it anyway' };
    if (owed.length + awaited.length === 0 || (await confirmDespite(owed, question)))
      await session.send({ type: 'nextRound', round });
  };
  const end = async (): Promise<boolean> => endGame(session, await hitsStillOwed(session));
  const ready = async (): Promise<void> => {
    if (!(await isDoneDespite(await hitsStillOwed(session, owing), "I'm ready anyway"))) return;
    for (const playerId of owing) void session.send({ type: 'markReady', round, playerId });
  };
  const steps = {
    endGame: { title: 'End game', act: end },
    nextRound: { title: 'Next round', act: nextRound },
    ready: { title: "I'm ready", act: ready },
  };
  const main = step && steps[step];

  return (
    <>
      <LeftToDo />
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
              <Button icon="flag" onClick={end}>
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

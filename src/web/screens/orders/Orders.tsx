import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { endGame } from '../../parts/turns/actions.ts';
import { offerOf } from '../../parts/wording.ts';
import { hitsStillOwed } from '../units/entry.ts';
import { Arrivals } from './Arrivals.tsx';
import { Deployment } from './Deployment.tsx';
import { Withdrawal } from './Withdrawal.tsx';
import { isWonOutright } from './wording.ts';

/** What deployment, arrivals, forced withdrawal and the victory conditions ask of this device now. */
export function Orders(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { phase, concededIds = [] } = view;
  const mine = myPlayerIds(session);
  const sides = view.sides.filter(({ players }) => players.some(({ id }) => mine.includes(id)));
  const conceded = view.sides.filter(({ id }) => concededIds.includes(id));
  if (view.deploying) return <Deployment sides={sides.length > 0 ? sides : view.sides} />;
  return (
    <>
      {phase !== 'end' && isWonOutright(view) && (
        <Banner text={offerOf(view)}>
          {maySend(who, 'endGame') && (
            <Button icon="flag" onClick={async () => endGame(session, await hitsStillOwed(session))}>
              End game
            </Button>
          )}
        </Banner>
      )}
      {conceded.length > 0 && <Banner text={`${list(conceded.map(({ name }) => name))} conceded.`} />}
      {phase !== 'end' && <Arrivals />}
      {view.settings.forcedWithdrawal && (phase === 'movement' || phase === 'end') && (
        <Withdrawal sides={sides} />
      )}
    </>
  );
}

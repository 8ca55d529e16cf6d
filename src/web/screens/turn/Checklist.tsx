import type { JSX } from 'preact';
import { allPlayers, placeOf } from '../../../game/engine/lookup.ts';
import { keepsPaper } from '../../../game/units/cardsOrPaper.ts';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { LanceStepper } from '../../parts/roster/LanceStepper.tsx';
import { Hex } from '../../parts/roster/marks.tsx';
import { lancesLabel } from '../../parts/wording.ts';
import { UpToDate } from '../units/entry.ts';

function Losses({ playerIds }: { playerIds: readonly string[] }): JSX.Element {
  const { view } = useSession();
  return (
    <ul class="stack tight">
      {playerIds.map((playerId) => {
        const { side, player } = placeOf(view, playerId);
        return (
          <li key={playerId} class="row">
            <Hex side={side} />
            <bdi class="grow">{player.name}</bdi>
            <LanceStepper player={player} sideId={side.id} />
          </li>
        );
      })}
    </ul>
  );
}

/** What the End Phase leaves to this device's players. The app does it for units with cards. */
export function Checklist(): JSX.Element {
  const session = useSession();
  const { view, who, seating } = session;
  const seats = myPlayerIds(session);
  const onPaper = allPlayers(view)
    .filter(keepsPaper)
    .map(({ id }) => id);
  const mine = onPaper.filter((id) => seats.includes(id));
  const others = onPaper.filter(
    (id) =>
      !seats.includes(id) &&
      maySend(who, 'setLances', { sideId: placeOf(view, id).side.id, phase: view.phase }),
  );
  const counts = (title: string, playerIds: readonly string[]): JSX.Element | false =>
    playerIds.length > 0 && (
      <details>
        <summary>{title}</summary>
        <Losses playerIds={playerIds} />
      </details>
    );

  if (seats.length > 0 ? mine.length === 0 : onPaper.length === 0) {
    const phoneless = others.filter((id) => !seating.takenIds.includes(id));
    return (
      <div>
        <p>
          <UpToDate />
          Take destroyed units off the table.
        </p>
        {counts('Count for players with no phone', phoneless)}
      </div>
    );
  }
  return (
    <ol class="stack checklist">
      <li>
        <TwoLines title="Damage takes effect" hint="Criticals too. Remove wrecks." />
      </li>
      <li>
        <TwoLines title="Heat" hint="Add overheat, cool down, restart." />
      </li>
      <li>
        <div class="stack tight grow">
          <TwoLines title={`${lancesLabel(view)} left`} hint="Tap − for each one that was lost." />
          <Losses playerIds={mine} />
          {counts(mine.length > 0 ? 'Other players' : 'Players', others)}
        </div>
      </li>
    </ol>
  );
}

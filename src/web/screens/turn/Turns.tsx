import { signal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { placeOf } from '../../../game/engine/lookup.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { hasCards, onCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds, stageOf } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { TurnClock } from '../../parts/turns/Countdown.tsx';
import { namesOf } from '../../parts/wording.ts';
import { hasOrders, Orders } from '../orders/entry.ts';
import { CombatPanel, finishTurn, MovePanel } from '../units/entry.ts';
import { LeftToDo } from './LeftToDo.tsx';
import { MyTurn } from './MyTurn.tsx';
import { OthersUp } from './OthersUp.tsx';

const TurnChoice = lazy(async () => (await import('./TurnChoice.tsx')).TurnChoice, {
  ahead: false,
  quiet: true,
});

/** Outlives the screen, so that Back from an attack returns to the same player. */
const chosenTurnId = signal<string | null>(null);

function ActFor({ turn, position }: { turn: TurnView; position: number }): JSX.Element {
  const session = useSession();
  const { side, player } = placeOf(session.view, turn.playerId);
  const stage = stageOf(session, turn);
  const held = useHeld(`${turn.id} ${stage} ${position}`);
  return (
    <li class="row">
      <Hex side={side} />
      <TwoLines title={<bdi>{player.name}</bdi>} hint={<TurnClock turn={turn} />} />
      {maySend(session.who, 'finishTurn', { sideId: side.id }) && (
        <>
          <Button
            label={`Start for ${player.name}`}
            held={held}
            disabled={stage !== 'waiting'}
            onClick={() => session.send({ type: 'startTurn', turnId: turn.id })}
          >
            Start
          </Button>
          <Button
            label={`Done for ${player.name}`}
            held={held}
            disabled={stage === 'closing'}
            onClick={() => finishTurn(session, turn)}
          >
            Done
          </Button>
        </>
      )}
    </li>
  );
}

/** Movement and Combat. */
export function Turns(): JSX.Element {
  const session = useSession();
  const { view, who, seating } = session;
  const mine = myPlayerIds(session);
  const allMine = view.turns.filter(({ playerId }) => mine.includes(playerId));
  const others = view.turns.filter((turn) => !allMine.includes(turn));
  // With cards, a whole side's turns would run to many screens, so a game on this device shows one at a time.
  const chosen =
    session.onDevice && hasCards(view) && allMine.length > 1
      ? (allMine.find(({ id }) => id === chosenTurnId.value) ?? allMine[0])
      : undefined;
  const myTurns = chosen ? [chosen] : allMine;
  const names =
    others.length > 2
      ? `${others.length} players`
      : namesOf(
          view,
          others.map(({ playerId }) => playerId),
        );
  const mayHelp = others.some(({ playerId }) =>
    maySend(who, 'finishTurn', { sideId: placeOf(view, playerId).side.id }),
  );
  // Somebody has to tap for a player who has no phone, so that is not tucked away.
  const phoneless = others.some(({ playerId }) => !seating.takenIds.includes(playerId));
  // A device that plays for several people shows the units of those who are up.
  const panelIds = myTurns.length > 0 ? myTurns.map(({ playerId }) => playerId) : who.playerIds;
  const playsCards = ({ playerId }: TurnView): boolean => onCards(placeOf(view, playerId).player) > 0;
  const orders = hasOrders(view) && <Orders />;
  return (
    <>
      {chosen && (
        <TurnChoice
          turns={allMine}
          chosenId={chosen.id}
          onChoose={(id) => {
            chosenTurnId.value = id;
          }}
        />
      )}
      {myTurns.map((turn, position) => (
        <Fragment key={turn.playerId}>
          <MyTurn
            turn={turn}
            position={position}
            named={mine.length > 1 || who.playerIds.length === 0}
            crowded={myTurns.length > 1 || playsCards(turn)}
          />
          {position === 0 && orders}
          {view.phase === 'movement' && playsCards(turn) && <MovePanel key={turn.id} turn={turn} />}
        </Fragment>
      ))}
      {myTurns.length === 0 && <OthersUp turns={others} />}
      {myTurns.length === 0 && orders}
      <LeftToDo />
      {view.phase === 'combat' && hasCards(view) && <CombatPanel playerIds={panelIds} />}
      {others.length > 0 && (mayHelp || myTurns.length > 0) && (
        <details key={view.phase} class="panel slim" open={mayHelp && phoneless}>
          <summary class="one-line">{myTurns.length > 0 ? `Also up: ${names}` : `Act for ${names}`}</summary>
          <ul class="stack tight">
            {others.map((turn, position) => (
              <ActFor key={turn.id} turn={turn} position={position} />
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

import { Fragment, type JSX } from 'preact';
import { placeOf } from '../../game/lookup.ts';
import { mayActFor } from '../../game/rights.ts';
import { comingSteps } from '../../game/turns/steps.ts';
import { hasCards, onCards } from '../../game/units/records.ts';
import type { TurnView, View } from '../../game/view.ts';
import { list } from '../../game/words.ts';
import { Button } from '../kit/Button.tsx';
import { sideStyle } from '../kit/color.ts';
import { Hex } from '../kit/marks.tsx';
import { TwoLines } from '../kit/TwoLines.tsx';
import { useHeld } from '../kit/useHeld.ts';
import { TurnClock } from '../pace/Countdown.tsx';
import { useSession } from '../session/context.ts';
import { myPlayerIds, stageOf } from '../session/mine.ts';
import { CombatPanel, MovePanel, PaperNotices } from '../units/entry.ts';
import { MyTurn } from './MyTurn.tsx';
import { nameOf, taskOf } from './wording.ts';

function outlookOf(view: View, mine: readonly string[]): string {
  const steps = comingSteps(view).findIndex((shares) =>
    shares.some(({ playerId }) => mine.includes(playerId)),
  );
  if (steps === 0) return "You're next";
  if (steps > 0) return `You're up after ${steps + 1} steps`;
  return view.phase === 'movement'
    ? 'You have nothing left to move'
    : 'You have nothing more to do in Combat';
}

/** Who is up, when it is not this device's turn. */
function OthersUp({ turns }: { turns: readonly TurnView[] }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const sides = [...new Set(turns.map(({ playerId }) => placeOf(view, playerId).side))];
  const outlook = who.playerIds.length > 0 ? outlookOf(view, who.playerIds) : null;
  return (
    <section
      class="turn-card others"
      style={sides.length === 1 && sides[0] ? sideStyle(sides[0]) : undefined}
      aria-label="Up now"
    >
      <h2 class="eyebrow turn-card-band">{list(sides.map(({ name }) => name))} · up now</h2>
      <ul class="stack turn-card-body">
        {turns.map((turn) => (
          <li key={turn.id}>
            <bdi class={turns.length > 2 ? 'turn-name crowded' : 'turn-name'}>
              {nameOf(view, turn.playerId)}
            </bdi>
            <p class="row wrap muted">
              <span class="grow">{taskOf(view, turn)}</span>
              <span>
                <TurnClock turn={turn} />
              </span>
            </p>
          </li>
        ))}
      </ul>
      {outlook && (
        <p class={outlook === "You're next" ? 'outlook soon' : 'outlook'} role="status">
          {outlook}
        </p>
      )}
    </section>
  );
}

function ActFor({ turn, position }: { turn: TurnView; position: number }): JSX.Element {
  const session = useSession();
  const { side, player } = placeOf(session.view, turn.playerId);
  const stage = stageOf(session, turn);
  const held = useHeld(`${turn.id} ${stage} ${position}`);
  const send = (type: 'startTurn' | 'finishTurn'): void => void session.send({ type, turnId: turn.id });
  return (
    <li class="row">
      <Hex side={side} />
      <TwoLines title={<bdi>{player.name}</bdi>} hint={<TurnClock turn={turn} />} />
      {mayActFor(session.who, side.id) && (
        <>
          <Button
            label={`Start for ${player.name}`}
            held={held}
            disabled={stage !== 'waiting'}
            onClick={() => send('startTurn')}
          >
            Start
          </Button>
          <Button
            label={`Done for ${player.name}`}
            held={held}
            disabled={stage === 'closing'}
            onClick={() => send('finishTurn')}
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
  const myTurns = view.turns.filter(({ playerId }) => mine.includes(playerId));
  const others = view.turns.filter((turn) => !myTurns.includes(turn));
  const names =
    others.length > 3
      ? `${others.length} players`
      : list(others.map(({ playerId }) => nameOf(view, playerId)));
  const mayHelp = others.some(({ playerId }) => mayActFor(who, placeOf(view, playerId).side.id));
  // Somebody has to tap for a player who has no phone, so that is not tucked away.
  const phoneless = others.some(({ playerId }) => !seating.takenIds.includes(playerId));
  // A device that plays for several people shows the units of those who are up.
  const panelIds = myTurns.length > 0 ? myTurns.map(({ playerId }) => playerId) : who.playerIds;
  const playsCards = ({ playerId }: TurnView): boolean => onCards(placeOf(view, playerId).player) > 0;
  return (
    <>
      {myTurns.map((turn, position) => (
        <Fragment key={turn.playerId}>
          <MyTurn
            turn={turn}
            position={position}
            named={mine.length > 1 || who.playerIds.length === 0}
            crowded={myTurns.length > 1 || playsCards(turn)}
          />
          {view.phase === 'movement' && playsCards(turn) && <MovePanel key={turn.id} turn={turn} />}
        </Fragment>
      ))}
      {myTurns.length === 0 && <OthersUp turns={others} />}
      {view.phase === 'combat' && hasCards(view) && (
        <>
          <PaperNotices />
          <CombatPanel playerIds={panelIds} />
        </>
      )}
      {others.length > 0 && (mayHelp || myTurns.length > 0) && (
        <details key={view.phase} class="panel slim" open={mayHelp && phoneless}>
          <summary>{myTurns.length > 0 ? `Also up: ${names}` : `Act for ${names}`}</summary>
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

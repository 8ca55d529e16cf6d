import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { placeOf } from '../../../game/engine/lookup.ts';
import { isMoving } from '../../../game/engine/phases.ts';
import { dealPutOff } from '../../../game/turns/steps.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { classes } from '../../kit/classes.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { useSession } from '../../link/context.ts';
import { stageOf } from '../../link/mine.ts';
import { isPassedAround } from '../../link/passedAround.ts';
import { TurnTimer } from '../../parts/turns/Countdown.tsx';
import { nameOf, taskOf } from '../../parts/wording.ts';
import { finishTurn } from '../units/entry.ts';
import { TurnName } from './TurnName.tsx';

interface MyTurnProps {
  turn: TurnView;
  /** The device plays for more than one person, so the card says whose turn it is. */
  named: boolean;
  /** Other turns or the player's cards need room too. */
  crowded: boolean;
  /** Its place among this device's turns. When that changes the card has moved, so its button is held. */
  position: number;
}

export function MyTurn({ turn, named, crowded, position }: MyTurnProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { side, player } = placeOf(view, turn.playerId);
  const stage = stageOf(session, turn);
  const held = useHeld(`${turn.id} ${stage} ${position}`);
  const send = (type: 'startTurn' | 'finishTurn' | 'putOffTurn'): void =>
    void (type === 'finishTurn' ? finishTurn(session, turn) : session.send({ type, turnId: turn.id }));
  // Where one device is passed around there are no reminders to stop, so "Starting my turn" is skipped.
  const shared = isPassedAround(session);
  const waiting = stage === 'waiting';
  const toStart = waiting && !shared;
  const standIns =
    waiting && isMoving(view)
      ? dealPutOff(view, turn).shares.map(({ playerId }) => nameOf(view, playerId))
      : [];
  // In a game on this device, starting a turn only sets off the countdown of a turn limit.
  const hasStart = !shared || !session.onDevice || view.settings.turnLimitMinutes !== null;

  return (
    <section
      class={classes('turn-card mine', crowded && 'crowded')}
      style={sideStyle(side)}
      aria-label={`${player.name}'s turn`}
    >
      <div class="row">
        <p class="eyebrow grow one-line">
          <bdi>{side.name}</bdi>
        </p>
        <TurnTimer turn={turn} />
      </div>
      <div role="alert">
        <h2>
          <TurnName name={named ? player.name : 'YOUR TURN'} crowded={crowded} />
        </h2>
        <p class="turn-task">{taskOf(view, turn)}</p>
      </div>
      <div class="stack tight">
        {/* It is always one line, so that what is below stays under the finger. */}
        {(hasStart || standIns.length > 0) && (
          <div class="row turn-shortcuts">
            {stage === 'playing' && <p>Your turn is under way.</p>}
            {waiting && hasStart && (
              <Button
                kind="quiet"
                icon={shared ? 'turn' : 'check'}
                held={held}
                onClick={() => send(shared ? 'startTurn' : 'finishTurn')}
              >
                {shared ? 'Starting my turn' : 'Done already'}
              </Button>
            )}
            {standIns.length > 0 && (
              <Button kind="quiet" icon="skip" held={held} onClick={() => send('putOffTurn')}>
                <span class="one-line">Let {list(standIns)} go first</span>
              </Button>
            )}
          </div>
        )}
        <Button
          kind="primary"
          held={held || stage === 'closing'}
          onClick={() => send(toStart ? 'startTurn' : 'finishTurn')}
        >
          {stage === 'closing' ? 'Sending…' : toStart ? 'Starting my turn' : 'Done'}
        </Button>
      </div>
    </section>
  );
}

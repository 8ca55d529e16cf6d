import type { JSX } from 'preact';
import { placeOf } from '../../game/lookup.ts';
import { dealPutOff } from '../../game/turns/steps.ts';
import type { TurnView } from '../../game/view.ts';
import { list } from '../../game/words.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { sideStyle } from '../kit/color.ts';
import { useHeld } from '../kit/useHeld.ts';
import { TurnTimer } from '../pace/Countdown.tsx';
import { useSession } from '../session/context.ts';
import { stageOf } from '../session/mine.ts';
import { nameOf, taskOf } from './wording.ts';

interface MyTurnProps {
  turn: TurnView;
  /** The device plays for more than one person, so the card says whose turn it is. */
  named: boolean;
  /** Other turns or the player's cards need room too. */
  crowded: boolean;
  /** Among this device's turns. When it changes, the card has moved under the finger. */
  position: number;
}

export function MyTurn({ turn, named, crowded, position }: MyTurnProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { side, player } = placeOf(view, turn.playerId);
  const stage = stageOf(session, turn);
  const held = useHeld(`${turn.id} ${stage} ${position}`);
  const send = (type: 'startTurn' | 'finishTurn' | 'putOffTurn'): void =>
    void session.send({ type, turnId: turn.id });
  const standIns =
    view.phase === 'movement'
      ? dealPutOff(view, turn).shares.map(({ playerId }) => nameOf(view, playerId))
      : [];

  return (
    <section
      class={classes('turn-card mine', crowded && 'crowded')}
      style={sideStyle(side)}
      aria-label={`${player.name}'s turn`}
    >
      <div class="row">
        <p class="eyebrow grow">
          <bdi>{side.name}</bdi> · {stage === 'waiting' ? 'the table is waiting' : 'under way'}
        </p>
        <TurnTimer turn={turn} />
      </div>
      <div role="alert">
        <h2 class="turn-name">{named ? <bdi>{player.name}</bdi> : 'YOUR TURN'}</h2>
        <p class="turn-task">{taskOf(view, turn)}</p>
      </div>
      <div class="stack tight">
        {stage === 'waiting' && (
          <div class="row wrap turn-shortcuts">
            <Button kind="quiet" icon="check" held={held} onClick={() => send('finishTurn')}>
              Done already
            </Button>
            {standIns.length > 0 && (
              <Button kind="quiet" icon="skip" held={held} onClick={() => send('putOffTurn')}>
                Let {list(standIns)} go first
              </Button>
            )}
          </div>
        )}
        <Button
          kind="primary"
          held={held || stage === 'closing'}
          onClick={() => send(stage === 'waiting' ? 'startTurn' : 'finishTurn')}
        >
          {{ waiting: 'Starting my turn', playing: 'Done', closing: 'Sending…' }[stage]}
        </Button>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { placeOf } from '../../../game/engine/lookup.ts';
import { standingUnits } from '../../../game/units/status.ts';
import { unitLabel } from '../../../game/units/unit.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { useSession } from '../../link/context.ts';
import { rememberGame } from '../../link/myGames.ts';
import type { Session } from '../../link/session.ts';
import { nameOf } from '../../parts/wording.ts';
import './demoGuide.css';

const STEPS = ['Who goes first', 'Take a turn', 'Make an attack', 'Invite a friend'] as const;

interface Advice {
  step: (typeof STEPS)[number];
  text: string;
  action?: JSX.Element;
}

function duringMovement(session: Session): Advice {
  const { view } = session;
  const [turn] = view.turns;
  const hasMoved = view.sides.some(({ players }) => players.some(({ unmoved, lances }) => unmoved < lances));
  if (turn && !hasMoved) {
    const name = nameOf(view, turn.playerId);
    const call = session.onDevice ? 'The app calls each player in turn.' : `${name}'s phone would chime now.`;
    const text = `${call} ${name} taps Starting my turn, moves the miniatures, and taps Done.`;
    return { step: 'Take a turn', text };
  }
  const skip = (): void => void session.send({ type: 'endPhase', round: view.round, phase: 'movement' });
  return {
    step: 'Take a turn',
    text: 'The next player is called, until every lance has moved. Undo, below, takes back any slip.',
    action: <Button onClick={skip}>Skip to Combat</Button>,
  };
}

/** It follows the game and keeps no place of its own, so it is right after an Undo too. */
function adviceFor(session: Session): Advice {
  const { view } = session;
  if (view.round === 1 && view.phase === 'initiative') {
    const text =
      'Lancecall tells a big table whose turn it is, and does the sums. In this made-up battle you play for everyone. Tap any roll for each side.';
    return { step: 'Who goes first', text };
  }
  if (view.round === 1 && view.phase === 'movement') return duringMovement(session);
  const [attacker] = view.turns.flatMap(({ playerId }) =>
    standingUnits(view, placeOf(view, playerId).player.force),
  );
  if (view.round === 1 && attacker && Object.keys(view.shots).length === 0) {
    return {
      step: 'Make an attack',
      text: 'Pick a target and tap your roll. The app works out the number to hit, and the damage.',
      action: (
        <LinkButton href={session.path(`attack/from/${attacker.id}`)}>
          Attack with {unitLabel(attacker)}
        </LinkButton>
      ),
    };
  }
  return {
    step: 'Invite a friend',
    text: 'Each player can have their own phone. Invite is always in Game options, at the top right. A battle of your own needs only names and lance counts.',
    action: (
      <>
        <LinkButton icon="invite" href={session.path('options/invite')}>
          Invite
        </LinkButton>
        <LinkButton href="/new">New battle</LinkButton>
      </>
    ),
  };
}

/** Leads a newcomer through the first round of the demo battle. */
export function DemoGuide(): JSX.Element {
  const session = useSession();
  const { step, text, action } = adviceFor(session);
  return (
    <section class="panel demo-guide" aria-label="Guide">
      <h2 class="eyebrow">
        {STEPS.indexOf(step) + 1} of {STEPS.length} · {step}
      </h2>
      <Button
        kind="quiet"
        icon="close"
        label="Close the guide"
        onClick={() => rememberGame(session.code, { guided: false })}
      />
      <p role="status">{text}</p>
      {action && <div class="choices">{action}</div>}
    </section>
  );
}

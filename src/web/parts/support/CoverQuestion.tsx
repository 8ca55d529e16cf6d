/** Asking a side for air cover. Until it is opened, it looks the same whatever the side holds. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../game/concerns.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { type HeldCard, heldCards, type PlayedCard } from '../../../game/support/support.ts';
import { withChance } from '../../../rules/dice.ts';
import { coverNeeds, coverReading } from '../../../rules/support/cards.ts';
import { override, part, sum } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Choice } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { toast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { DicePad } from '../dice/DicePad.tsx';
import { onTwoDice } from '../dice/dice.ts';
import { WorkingDisplay } from '../dice/WorkingDisplay.tsx';
import { Covered } from './Covered.tsx';
import { playerFor } from './hands.ts';
import { describePlayed } from './wording.ts';

type Answer = (cover?: Extract<Command, { type: 'answerSupport' }>['cover']) => void;

function CoverRoll({
  hand,
  played,
  answer,
}: {
  hand: HeldCard[];
  played: PlayedCard;
  answer: Answer;
}): JSX.Element {
  const { view } = useSession();
  const [pickedId, setPickedId] = useState<string>();
  const [needs, setNeeds] = useState<number>();
  const held = useHeld('cover');
  const covers = [...new Set(heldCards(view, hand).map(({ card }) => card))]
    .flatMap((card) => {
      const printed = coverNeeds(card, played.card);
      return printed === undefined ? [] : { ...card, printed };
    })
    .sort((a, b) => a.printed - b.printed);
  const cover = covers.find(({ id }) => id === pickedId) ?? covers[0];
  const pass = (
    <Button kind={cover ? 'quiet' : 'primary'} held={held} onClick={() => answer()}>
      No air cover
    </Button>
  );
  if (!cover)
    return (
      <>
        <p>You hold no cover that can cancel it. The other sides are not told that.</p>
        {pass}
      </>
    );
  const number = override(sum(part(cover.name, cover.printed)), needs);
  const reading = coverReading(cover, played.card);
  return (
    <>
      <AskBeforeLeaving unsaved={needs !== undefined} />
      {covers.length > 1 && (
        <Choice
          label="Card"
          options={covers.map(({ id, name, printed }) => ({ value: id, label: `${name}, ${printed}+` }))}
          value={cover.id}
          onChange={(id) => {
            setPickedId(id);
            setNeeds(undefined);
          }}
        />
      )}
      <WorkingDisplay
        label="To cancel it"
        value={withChance(number)}
        onOverride={(total) => setNeeds(onTwoDice(total))}
      />
      {reading && <p class="hint">{reading}</p>}
      <DicePad
        label="Air cover roll"
        held={held}
        onEnter={(roll) => answer({ cardId: cover.id, roll, needs })}
      />
      {pass}
    </>
  );
}

export function CoverQuestion({
  side,
  played,
}: {
  side: SideView;
  played: PlayedCard & { id: string };
}): JSX.Element | null {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const held = useHeld(played.id);
  const playerId = playerFor(session, side);
  if (!playerId) return null;
  const isSent = session.outbox
    .pending('answerSupport')
    .some((sent) => sent.playedId === played.id && side.players.some(({ id }) => id === sent.playerId));
  if (isSent)
    return (
      <p class="unsent" role="status">
        {side.name}'s answer is on its way.
      </p>
    );
  const answer: Answer = (cover) => {
    setOpen(false);
    void session.send({ type: 'answerSupport', playedId: played.id, playerId, cover }).then((taken) => {
      // Only the log line has the total of the game's own dice.
      if (taken && cover?.roll === 'roll' && session.view.undo) toast(session.view.undo.text);
    });
  };
  return (
    <section class="stack tight" aria-label={`${side.name}'s answer`}>
      <p>
        <strong>
          Does <bdi>{side.name}</bdi> play air cover?
        </strong>
      </p>
      <div class="choices">
        <Button held={held} onClick={() => setOpen(true)}>
          Play air cover
        </Button>
        <Button held={held} onClick={() => answer()}>
          No air cover
        </Button>
      </div>
      {open && (
        <Sheet title={`Against ${describePlayed(session.view, played)}`} onClose={() => setOpen(false)}>
          <Covered side={side}>{(hand) => <CoverRoll hand={hand} played={played} answer={answer} />}</Covered>
        </Sheet>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../common/words.ts';
import {
  cardsOf,
  type HeldCard,
  pointsLeft,
  pointsUnplayed,
  SUPPORT_LIMITS,
} from '../../../game/support/support.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Stepper } from '../../kit/forms/fields.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { describeCard, nameAndCost } from '../../parts/support/wording.ts';
import './support.css';

/** A minefield that is hidden on the table is the last of its kind to be put back. */
function withOneFewer(hand: readonly HeldCard[], cardId: string): HeldCard[] {
  const loose = hand.findLastIndex((held) => held.cardId === cardId && !held.hiddenAt);
  return hand.toSpliced(loose < 0 ? hand.findLastIndex((held) => held.cardId === cardId) : loose, 1);
}

interface ChooseHandProps {
  sideId: string;
  hand: HeldCard[];
  /** From then on the form must stay, whatever a teammate chooses. */
  onEdit: () => void;
  onDone: () => void;
}

export function ChooseHand({ sideId, hand: kept, onEdit, onDone }: ChooseHandProps): JSX.Element {
  const { view } = useSession();
  const finish = useFinishIfAccepted(onDone);
  const [edited, setEdited] = useState<HeldCard[]>();
  const hand = edited ?? kept;
  const left = pointsLeft(view, sideId, hand);
  const isChosen = view.support.chosenIds.includes(sideId);
  return (
    <>
      <AskBeforeLeaving unsaved={edited !== undefined} />
      <p class="muted">
        {isChosen
          ? 'The log will say that the hand was changed, but not how.'
          : "Only this side and the host will see the hand. From then on, its free seats need this side's approval."}
      </p>
      <section class="panel stack" aria-label="Cards to buy">
        {cardsOf(view).map((card) => {
          const held = hand.filter(({ cardId }) => cardId === card.id).length;
          return (
            <div key={card.id} class="row stepper-field">
              <TwoLines title={nameAndCost(card)} hint={describeCard(card)} />
              <Stepper
                label={card.name}
                value={held}
                max={held + Number(card.cost <= left && hand.length < SUPPORT_LIMITS.hand)}
                onChange={(wanted) => {
                  setEdited(wanted > held ? [...hand, { cardId: card.id }] : withOneFewer(hand, card.id));
                  onEdit();
                }}
              />
            </div>
          );
        })}
      </section>
      <div class="row support-total">
        <p class={left < 0 ? 'grow problem' : 'grow'} role="status">
          {left < 0
            ? `${count(-left, 'point')} too many`
            : `${left} of ${count(pointsUnplayed(view, sideId), 'point')} left`}
        </p>
        <Button
          kind="primary"
          disabled={left < 0}
          onClick={() => (isChosen && !edited ? onDone() : finish({ type: 'chooseSupport', sideId, hand }))}
        >
          Keep this hand
        </Button>
      </div>
    </>
  );
}

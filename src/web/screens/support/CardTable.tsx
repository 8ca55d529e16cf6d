/** The game's table of support cards, which can be edited to match the deck that the club owns. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../common/text.ts';
import { cardsOf, SUPPORT_LIMITS } from '../../../game/support/support.ts';
import {
  COVER_KINDS,
  isAirCard,
  isCover,
  SUPPORT_KIND_ROWS,
  SUPPORT_KINDS,
  type SupportCard,
  tidyCard,
} from '../../../rules/support/cards.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Form, StepperField, TextField } from '../../kit/forms/fields.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import type { Session } from '../../link/session.ts';
import { TWO_DICE } from '../../parts/dice/dice.ts';
import { nameProblem } from '../../parts/roster/names.ts';
import { describeCard, nameAndCost } from '../../parts/support/wording.ts';
import { randomId } from '../../platform/ids.ts';
import { pointsProblem, typedPoints } from './typed.ts';

const LEAST_COST = 0.5;
/** One past what 2D6 can roll stands for a cover that cannot cancel the card. */
const NEVER = TWO_DICE.most + 1;

/** With an edit that is still in the outbox, so that the next one builds on it. */
function cardsAsSent({ view, outbox }: Session): readonly SupportCard[] {
  const sent = outbox.pending('setSupportCards').at(-1);
  return cardsOf(sent ? { support: { ...view.support, cards: sent.cards } } : view);
}

function CardValues({
  card,
  set,
}: {
  card: SupportCard;
  set: (change: Partial<SupportCard>) => void;
}): JSX.Element {
  if (isCover(card))
    return <p class="hint">Each air card says on what roll this kind of cover cancels it.</p>;
  const { needs, damage, outer = 0 } = tidyCard(card);
  const { least, most } = TWO_DICE;
  return (
    <>
      <StepperField
        label="Hits on"
        value={needs ?? least}
        min={least}
        max={most}
        format={(total) => `${total}+`}
        onChange={(total) => set({ needs: total })}
      />
      <StepperField
        label="Damage"
        value={damage ?? 1}
        min={1}
        max={SUPPORT_LIMITS.damage}
        onChange={(points) => set({ damage: points })}
      />
      {card.kind === 'artillery' && (
        <StepperField
          label="Outer damage"
          hint={'Under the rest of the 6" template'}
          value={outer}
          max={SUPPORT_LIMITS.damage}
          onChange={(points) => set({ outer: points })}
        />
      )}
      {isAirCard(card) &&
        COVER_KINDS.map((kind) => (
          <StepperField
            key={kind}
            label={`${SUPPORT_KIND_ROWS[kind].label} cancels on`}
            value={card[kind] ?? NEVER}
            min={least}
            max={NEVER}
            format={(total) => (total === NEVER ? 'No' : `${total}+`)}
            onChange={(total) => set({ [kind]: total === NEVER ? undefined : total })}
          />
        ))}
    </>
  );
}

function CardSheet({ first, onClose }: Closable & { first: SupportCard }): JSX.Element {
  const session = useSession();
  const finish = useFinishIfAccepted(onClose);
  const [card, setCard] = useState(first);
  const [costText, setCostText] = useState(String(first.cost));
  const [checked, setChecked] = useState(false);
  const cards = cardsAsSent(session);
  const others = cards.filter(({ id }) => id !== card.id);
  const isNew = others.length === cards.length;
  const name = oneLine(card.name);
  const badName = others.some((other) => other.name === name)
    ? 'Another card has that name.'
    : nameProblem(name);
  const set = (change: Partial<SupportCard>): void => setCard({ ...card, ...change });
  const save = async (): Promise<void> => {
    setChecked(true);
    const cost = typedPoints(costText, LEAST_COST, SUPPORT_LIMITS.cost);
    if (badName || cost === undefined) return;
    const saved = tidyCard({ ...card, name, cost });
    await finish({
      type: 'setSupportCards',
      cards: isNew ? [...cards, saved] : cards.map((each) => (each.id === card.id ? saved : each)),
    });
  };
  return (
    <Sheet title={isNew ? 'A new card' : first.name} onClose={onClose}>
      <Form onSubmit={save}>
        <AskBeforeLeaving unsaved={card !== first || costText !== String(first.cost)} />
        <TextField
          label="Name"
          value={card.name}
          problem={checked ? badName : undefined}
          onInput={(text) => set({ name: text })}
        />
        <Choice
          label="Kind"
          hint={`${SUPPORT_KIND_ROWS[card.kind].target}.`}
          options={SUPPORT_KINDS.map((kind) => ({ value: kind, label: SUPPORT_KIND_ROWS[kind].label }))}
          value={card.kind}
          onChange={(kind) => set({ kind })}
        />
        <TextField
          class="beside short"
          label="Cost in points"
          inputMode="decimal"
          value={costText}
          problem={checked ? pointsProblem(costText, LEAST_COST, SUPPORT_LIMITS.cost) : undefined}
          onInput={setCostText}
        />
        <CardValues card={card} set={set} />
        <Button kind="primary" submit>
          Save
        </Button>
        {!isNew && others.length > 0 && (
          <Button kind="danger" onClick={() => finish({ type: 'setSupportCards', cards: others })}>
            Remove this card
          </Button>
        )}
      </Form>
    </Sheet>
  );
}

export function CardTable(): JSX.Element {
  const session = useSession();
  const [open, setOpen] = useState<SupportCard>();
  const cards = cardsAsSent(session);
  const rows = cards.map((card) => ({ card, title: nameAndCost(card), hint: describeCard(card) }));
  if (!maySend(session.who, 'setSupportCards'))
    return (
      <section class="panel stack">
        {rows.map(({ card, ...row }) => (
          <TwoLines key={card.id} {...row} />
        ))}
      </section>
    );
  const reset = async (): Promise<void> => {
    const question = {
      title: "Go back to the rulebook's cards?",
      detail: 'The edits to this table are dropped.',
      action: 'Go back to them',
    };
    if (await confirm(question)) void session.send({ type: 'setSupportCards', cards: null });
  };
  return (
    <>
      <p class="muted">
        Decks differ. A change reaches the cards in every hand, and leaves those that were played as they are.
      </p>
      <div class="panel menu">
        {rows.map(({ card, ...row }) => (
          <MenuItem key={card.id} icon="edit" {...row} to={() => setOpen(card)} />
        ))}
      </div>
      {cards.length < SUPPORT_LIMITS.cards && (
        <Button
          icon="plus"
          onClick={() => setOpen(tidyCard({ id: randomId(), name: '', kind: 'strike', cost: 1 }))}
        >
          Add a card
        </Button>
      )}
      {session.view.support.cards && (
        <Button kind="quiet" onClick={reset}>
          Use the rulebook's cards
        </Button>
      )}
      {open && <CardSheet first={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

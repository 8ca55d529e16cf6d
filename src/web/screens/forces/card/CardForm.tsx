import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../../rules/card/card.ts';
import { cardTmm } from '../../../../rules/card/move.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Form } from '../../../kit/forms/fields.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { BoxRow } from './BoxRow.tsx';
import { type Box, mainRows, RARE_ROWS } from './layout.ts';
import { BLANK_CARD, checkTyped, isUntouched, type TypedCard, withType } from './typedCard.ts';
import { useTypedCard } from './useTypedCard.ts';
import './card.css';

function readBack(card: Card | null): string {
  if (!card) return 'No inch marks needed. Minimal damage is 0*, and Base PV is the cost at Skill 4.';
  const tmm = cardTmm(card);
  const points = `${pointsForSkill(card.basePoints, card.skill)} PV at Skill ${card.skill}`;
  return [`Move ${card.move}`, tmm !== null && `TMM ${tmm}`, points].filter(Boolean).join(' · ');
}

export interface CardFormProps {
  /** The card to edit. Without one the form starts blank. */
  card?: Card;
  /** The label of the button that calls `onSave`. */
  action: string;
  onSave: (card: Card) => unknown;
  /** For a run of cards: `onNext` takes one and clears the form, and `onDone` leaves a form that is blank. */
  run?: { onNext: (card: Card) => void; onDone: () => void };
}

/** Types in or edits one card. Only a card that passes `checkCard` leaves it. */
export function CardForm({ card, action, onSave, run }: CardFormProps): JSX.Element {
  const { typed, resumed, type, restart, handOver } = useTypedCard(card);
  const [refusals, setRefusals] = useState(0);
  const [saving, setSaving] = useState(false);
  const root = useRef<HTMLDivElement | null>(null);
  const focus = (selector: string): void => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const checked = checkTyped(typed);
  const problems = refusals > 0 && !checked.card ? checked.problems : {};

  useLayoutEffect(() => {
    // A dialog that opens around the form gives the focus to this box.
    if (!card) root.current?.querySelector('input')?.setAttribute('autofocus', '');
  }, []);
  useLayoutEffect(() => {
    root.current?.querySelector('details:has([aria-invalid])')?.setAttribute('open', '');
    focus('[aria-invalid]');
  }, [refusals]);

  const onInput = (name: keyof TypedCard, value: string): void =>
    type(name === 'type' ? withType(typed, value) : { ...typed, [name]: value });
  const withCard = (take: (card: Card) => unknown) => (): unknown => {
    if (!checked.card) return setRefusals(refusals + 1);
    checked.notes.forEach(toast);
    return take(checked.card);
  };
  const save = withCard(async (done) => {
    setSaving(true);
    await handOver(() => onSave(done)).finally(() => setSaving(false));
  });
  const startOver = (from?: TypedCard): void => {
    restart(from);
    setRefusals(0);
    focus('input');
  };
  const next = withCard((done) => {
    run?.onNext(done);
    startOver(withType(BLANK_CARD, done.type));
  });
  const leave = run && isUntouched(typed) && run.onDone;
  const rows = (list: Box[][]): JSX.Element[] =>
    list.map((boxes) => <BoxRow key={boxes[0]?.name} {...{ boxes, typed, problems, onInput }} />);

  return (
    <div ref={root} class="card-form">
      <Form onSubmit={run ? next : save}>
        {resumed && (
          <Banner text="This is where you left off.">
            <Button onClick={() => startOver()}>Start again</Button>
          </Banner>
        )}
        <div class="card-form-rows">{rows(mainRows(typed))}</div>
        <details>
          <summary>Role and aerospace values</summary>
          <div class="card-form-rows">{rows(RARE_ROWS)}</div>
        </details>
        <p class="hint">{readBack(checked.card)}</p>
        <div class="choices">
          {run && <Button onClick={leave || save}>{leave ? 'Done' : action}</Button>}
          <Button kind="primary" submit held={saving}>
            {run ? 'Next card' : action}
          </Button>
        </div>
      </Form>
    </div>
  );
}

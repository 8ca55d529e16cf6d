import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../rules/card/card.ts';
import { cardTmm } from '../../../rules/card/move.ts';
import { pointsForSkill } from '../../../rules/card/points.ts';
import { Button } from '../../kit/Button.tsx';
import { Form, Problem } from '../../kit/fields.tsx';
import { toast } from '../../kit/toast.tsx';
import { type Box, mainRows, RARE_ROWS } from './layout.ts';
import { BLANK_CARD, checkTyped, type TypedCard, typedCard, withType } from './typedCard.ts';
import './card.css';

/** Enter goes on to the next box, and only in the last one does it send the form. */
function nextOnEnter(event: KeyboardEvent): void {
  const input = event.currentTarget as HTMLInputElement;
  if (event.key !== 'Enter' || event.isComposing) return;
  const inputs = [...(input.form?.querySelectorAll('input:not(details:not([open]) *)') ?? [])];
  const next = inputs[inputs.indexOf(input) + 1];
  if (!(next instanceof HTMLInputElement)) return;
  event.preventDefault();
  next.focus();
  next.select();
}

interface RowProps {
  boxes: Box[];
  typed: TypedCard;
  problems: Partial<Record<keyof Card, string>>;
  onInput: (name: keyof TypedCard, value: string) => void;
}

/** The boxes are too narrow for a sentence, so a row's problems stand right under it. */
function Row({ boxes, typed, problems, onInput }: RowProps): JSX.Element {
  const id = useId();
  const control = ({ name, of, keyboard, placeholder, options }: Box): JSX.Element => {
    const isPad = keyboard === 'numeric' || keyboard === 'tel';
    const shared = {
      id: `${id}-${name}`,
      class: 'input',
      value: typed[name],
      onInput: (event: Event): void => onInput(name, (event.currentTarget as HTMLInputElement).value),
    };
    return options ? (
      <select {...shared}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    ) : (
      <input
        {...shared}
        dir="auto"
        autocomplete="off"
        autocapitalize={isPad ? undefined : keyboard}
        spellcheck={false}
        inputMode={isPad ? keyboard : undefined}
        enterkeyhint={name === 'specials' ? 'go' : 'next'}
        placeholder={placeholder}
        aria-invalid={problems[of] ? true : undefined}
        aria-describedby={problems[of] && `${id}-${of}-problem`}
        onKeyDown={nextOnEnter}
      />
    );
  };
  return (
    <div class="card-form-row">
      {boxes.map((box) => (
        <div key={box.name} class="field" data-span={box.span}>
          <label for={`${id}-${box.name}`} class="field-label">
            {box.label}
          </label>
          {control(box)}
        </div>
      ))}
      {[...new Set(boxes.map((box) => box.of))].map((of) => (
        <Problem key={of} id={`${id}-${of}-problem`} text={problems[of]} />
      ))}
    </div>
  );
}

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
  /** Offers to take this card and clear the form for another. */
  onNext?: (card: Card) => void;
}

/** Types in or edits one card. Only a card that passes `checkCard` leaves it. */
export function CardForm({ card, action, onSave, onNext }: CardFormProps): JSX.Element {
  const [typed, setTyped] = useState(() => (card ? typedCard(card) : BLANK_CARD));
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
    setTyped((before) => (name === 'type' ? withType(before, value) : { ...before, [name]: value }));
  const withCard = (take: (card: Card) => unknown) => (): unknown => {
    if (!checked.card) return setRefusals(refusals + 1);
    checked.notes.forEach(toast);
    return take(checked.card);
  };
  const save = withCard(async (done) => {
    setSaving(true);
    await Promise.resolve(onSave(done)).finally(() => setSaving(false));
  });
  const next = withCard((done) => {
    onNext?.(done);
    setTyped(withType(BLANK_CARD, done.type));
    setRefusals(0);
    focus('input');
  });
  const rows = (list: Box[][]): JSX.Element[] =>
    list.map((boxes) => <Row key={boxes[0]?.name} {...{ boxes, typed, problems, onInput }} />);

  return (
    <div ref={root} class="card-form">
      <Form onSubmit={onNext ? next : save}>
        {rows(mainRows(typed))}
        <details>
          <summary>Role and aerospace values</summary>
          <div class="stack tight">{rows(RARE_ROWS)}</div>
        </details>
        <p class="hint">{readBack(checked.card)}</p>
        <div class="choices">
          {onNext && <Button onClick={save}>{action}</Button>}
          <Button kind="primary" submit held={saving}>
            {onNext ? 'Next card' : action}
          </Button>
        </div>
      </Form>
    </div>
  );
}

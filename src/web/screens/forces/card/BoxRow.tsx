import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Card } from '../../../../rules/card/card.ts';
import { Problem } from '../../../kit/forms/fields.tsx';
import type { Box } from './layout.ts';
import type { TypedCard } from './typedCard.ts';

/** Goes on to the next box, if there is one, in place of what the key would have done. */
function goOn(event: Event): void {
  const input = event.currentTarget as HTMLInputElement;
  const inputs = [...(input.form?.querySelectorAll('input:not(details:not([open]) *)') ?? [])];
  const next = inputs[inputs.indexOf(input) + 1];
  if (!(next instanceof HTMLInputElement)) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** Only in the last box does Enter send the form. */
function nextOnEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.isComposing) goOn(event);
}

/** Damage can be typed as it is printed: 3/3/1. */
function nextOnSlash(event: InputEvent): void {
  if (event.data === '/') goOn(event);
}

interface BoxRowProps {
  boxes: Box[];
  typed: TypedCard;
  problems: Partial<Record<keyof Card, string>>;
  onInput: (name: keyof TypedCard, value: string) => void;
}

/** The boxes are too narrow for a sentence, so a row's problems stand right under it. */
export function BoxRow({ boxes, typed, problems, onInput }: BoxRowProps): JSX.Element {
  const id = useId();
  const blamed = boxes.filter(({ name, of, seldom }) => problems[of] && !(seldom && typed[name] === ''));
  const control = (box: Box): JSX.Element => {
    const { name, of, keyboard, placeholder, options } = box;
    const invalid = blamed.includes(box) || undefined;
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
        aria-invalid={invalid}
        aria-describedby={invalid && `${id}-${of}-problem`}
        onKeyDown={nextOnEnter}
        onBeforeInput={of === 'damage' ? nextOnSlash : undefined}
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
      {[...new Set(blamed.map((box) => box.of))].map((of) => (
        <Problem key={of} id={`${id}-${of}-problem`} text={problems[of]} />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { Button } from '../../kit/buttons/Button.tsx';
import { span } from '../../kit/lists.ts';
import type { DiceEntry } from './dice.ts';

interface DicePadProps {
  /** What the roll is for. */
  label: string;
  dice?: 1 | 2;
  value?: number;
  held?: boolean;
  onEnter: (total: DiceEntry) => void;
}

/** The total of real dice in one tap, with "Roll for me" beside it. */
export function DicePad({ label, dice = 2, value, held, onEnter }: DicePadProps): JSX.Element {
  const totals = span(dice, 6 * dice);
  return (
    <fieldset class="dice-pad" aria-label={label}>
      {totals.map((total) => (
        <Button
          key={total}
          held={held}
          pressed={total === value || undefined}
          onClick={() => void onEnter(total)}
        >
          {total}
        </Button>
      ))}
      <Button class="roll" held={held} onClick={() => void onEnter('roll')}>
        Roll for me
      </Button>
    </fieldset>
  );
}

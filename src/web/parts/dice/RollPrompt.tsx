import type { JSX } from 'preact';
import type { RollDue } from '../../../rules/dice.ts';
import { DicePad } from './DicePad.tsx';
import { type Dice, diceOf } from './dice.ts';

interface RollPromptProps extends Pick<RollDue, 'label' | 'dice' | 'needs'> {
  /** By default, the label. */
  title?: string;
  held?: boolean;
  onRoll: (dice: Dice) => void;
}

/** Asks for one roll. "Roll for me" is rolled on the phone, so that the next roll can follow at once. */
export function RollPrompt({
  label,
  title = label,
  dice,
  needs,
  held,
  onRoll,
}: RollPromptProps): JSX.Element {
  return (
    <>
      <h2 class="row" aria-live="polite">
        <span class="grow">{title}</span>
        <span class="muted figure">
          {dice}D6{needs !== undefined && `, ${needs}+`}
        </span>
      </h2>
      <DicePad label={label} dice={dice} held={held} onEnter={(entry) => onRoll(diceOf(entry, dice))} />
    </>
  );
}

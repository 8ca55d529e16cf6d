import type { JSX } from 'preact';
import type { Roll } from '../../../game/damage/rolls.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { FieldGroup } from '../../kit/forms/fields.tsx';
import { diceOf } from './dice.ts';
import type { CountKey, HitCounts } from './hitCounts.ts';

interface HitCountPadProps {
  counts: HitCounts;
  held: boolean;
  onRolls: (rolls: Roll[]) => void;
}

/** All of an attack's rolls to hit in one tap. */
export function HitCountPad({ counts, held, onRolls }: HitCountPadProps): JSX.Element {
  const keysOf = (keys: readonly CountKey[]): JSX.Element[] =>
    keys.map(({ value, rolls }) => (
      <Button key={value} held={held} onClick={() => onRolls(rolls)}>
        {value}
      </Button>
    ));
  const row = (label: string, keys: readonly CountKey[]): JSX.Element | false =>
    keys.length > 0 && (
      <FieldGroup label={label}>
        <div class="choices">{keysOf(keys)}</div>
      </FieldGroup>
    );
  const rollAll = (): void =>
    onRolls(Array.from({ length: counts.rolls }, () => ({ purpose: 'toHit', ...diceOf('roll') })));
  return (
    <>
      <h2 class="row" aria-live="polite">
        <span class="grow">How many hit?</span>
        <span class="muted figure">
          {counts.rolls} × 2D6, {counts.needs}+
        </span>
      </h2>
      <fieldset class="dice-pad" aria-label="How many hit?">
        {keysOf(counts.plain)}
        <Button class="roll" held={held} onClick={rollAll}>
          Roll for me
        </Button>
      </fieldset>
      {row('With a natural 12', counts.withTwelve)}
      {row('None, but best roll', counts.nearMisses)}
    </>
  );
}

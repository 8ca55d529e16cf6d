import type { JSX } from 'preact';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import type { OpenReroll } from '../drafts/rerolls.ts';

interface RerollButtonsProps {
  offers: readonly OpenReroll[];
  onReroll: (offer: OpenReroll) => void;
}

/** A button for each way to have the newest roll made again, with the uses that it has left. */
export function RerollButtons({ offers, onReroll }: RerollButtonsProps): JSX.Element {
  // They appear where the dice were, so a double tap on a total must not spend one.
  const held = useHeld(offers.map(({ source, reroll }) => `${source} ${reroll.at}`).join(), ROLL_HOLD_MS);
  return (
    <>
      {offers.map((offer) => (
        <Button key={offer.source} icon="redo" held={held} onClick={() => onReroll(offer)}>
          Reroll: {offer.label}
          {offer.left !== null && `, ${offer.left} left`}
        </Button>
      ))}
    </>
  );
}

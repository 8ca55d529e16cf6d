import { useEffect, useState } from 'preact/hooks';
import type { Card } from '../../../../rules/card/card.ts';
import { toast } from '../../../kit/overlays/toast.tsx';
import { stored } from '../../../platform/storage.ts';
import { BLANK_CARD, isUntouched, type TypedCard, typedCard } from './typedCard.ts';

interface Unfinished {
  /** The card that was being edited, as JSON. Empty for a new one. */
  of: string;
  typed: TypedCard;
}

const KEPT = 'The card was left unfinished. Your typing is kept.';

const newCard = stored<Unfinished | null>('card.new', null);
const editedCard = stored<Unfinished | null>('card.edited', null);

/** What to call the new card that was left half typed, if there is one. */
export function unfinishedName(): string | undefined {
  return newCard.value ? newCard.value.typed.name.trim() || 'the card' : undefined;
}

export interface Typing {
  typed: TypedCard;
  /** It was left unfinished the last time that this form was open. */
  resumed: boolean;
  type: (typed: TypedCard) => void;
  /** Puts the form back as it began, or as given. */
  restart: (typed?: TypedCard) => void;
  /** Hands the card over. A `take` that answers false has refused it, and the typing is kept. */
  handOver: (take: () => unknown) => Promise<void>;
}

/** What is in the card form. Until it is saved, it outlasts a closed sheet, Back and a reload. */
export function useTypedCard(card: Card | undefined): Typing {
  const slot = card ? editedCard : newCard;
  const [of] = useState(card ? JSON.stringify(card) : '');
  const [start] = useState(() => (card ? typedCard(card) : BLANK_CARD));
  const left = (): TypedCard | undefined => (slot.value?.of === of ? slot.value.typed : undefined);
  const [typed, setTyped] = useState(() => ({ ...start, ...left() }));
  const [resumed, setResumed] = useState(Boolean(left()));
  useEffect(() => () => left() && toast(KEPT), []);

  const keep = (next: TypedCard): void => {
    const unchanged = card ? JSON.stringify(next) === JSON.stringify(start) : isUntouched(next);
    slot.set(unchanged ? null : { of, typed: next });
  };
  const type = (next: TypedCard): void => {
    setTyped(next);
    keep(next);
  };
  return {
    typed,
    resumed,
    type,
    restart: (next = start): void => {
      type(next);
      setResumed(false);
    },
    handOver: async (take): Promise<void> => {
      slot.set(null);
      if ((await take()) === false) keep(typed);
    },
  };
}

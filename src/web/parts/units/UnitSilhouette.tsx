import type { JSX } from 'preact';
import type { Card } from '../../../rules/card/card.ts';
import { SILHOUETTES, silhouetteOf } from './silhouettes.ts';

/** It is for the eye alone: the card names its type, and its Move says how it travels. */
export function UnitSilhouette({ card }: { card: Card }): JSX.Element {
  return (
    <svg class="unit-silhouette" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SILHOUETTES[silhouetteOf(card)]} />
    </svg>
  );
}

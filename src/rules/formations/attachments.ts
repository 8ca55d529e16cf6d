/** Units that go with a formation and are no part of it. They neither count toward it nor share its bonus. */

import { type Card, familyOf } from '../card/card.ts';

export const ATTACHMENT_NAMES = ['Mechanized', 'Nova', 'Air'] as const;
export type Attachment = (typeof ATTACHMENT_NAMES)[number];

export const ATTACHMENTS: Record<Attachment, { units: 'infantry' | 'fighters'; text: string }> = {
  Mechanized: {
    units: 'infantry',
    text: 'A carrier on the ground may set its infantry down part-way, and then finish its move.',
  },
  Nova: {
    units: 'infantry',
    text: "Carried infantry may fire, with the carrier's movement modifier and +2. The infantry moves as a lance of its own.",
  },
  Air: { units: 'fighters', text: 'Two identical fighters go with it, and do not share its bonus.' },
};

export function isFighter({ type }: Pick<Card, 'type'>): boolean {
  return type === 'AF' || type === 'CF';
}

/** Whether a unit of a lance with this `attachment` is left out of its formation. */
export function isAttached(card: Pick<Card, 'type'>, attachment: Attachment | undefined): boolean {
  if (!attachment) return false;
  return ATTACHMENTS[attachment].units === 'fighters' ? isFighter(card) : familyOf(card.type) === 'infantry';
}

import { cardsOf } from '../../../../game/support/support.ts';
import type { View } from '../../../../game/view.ts';
import { printRings } from '../../../../rules/area/weapon.ts';
import {
  COVER_KINDS,
  isAirCard,
  isCover,
  SUPPORT_CARDS,
  SUPPORT_KIND_ROWS,
  SUPPORT_NOTES,
  type SupportCard,
  supportWeapon,
} from '../../../../rules/support/cards.ts';
import { type Row, type Section, section, type Topic } from '../topic.ts';

function orMore(total: number | undefined): string {
  return total === undefined ? '–' : `${total}+`;
}

function cardRow(card: SupportCard): Row {
  return {
    label: card.name,
    text: `${SUPPORT_KIND_ROWS[card.kind].target}.`,
    cells: [card.cost, orMore(card.needs), isCover(card) ? '–' : printRings(supportWeapon(card))],
  };
}

/** In a game, the cards are that game's own. */
function sections(game: View | undefined): Section[] {
  const cards = game ? cardsOf(game) : SUPPORT_CARDS.rows;
  const { points, roll, cover, minefields } = SUPPORT_NOTES.rows;
  return [
    section(SUPPORT_NOTES, { notes: [points, roll] }),
    section(SUPPORT_CARDS, {
      head: ['Card', 'Cost', 'Hits', 'Damage'],
      rows: cards.map(cardRow),
      notes: game?.support.cards
        ? ["This game's table has been edited, and differs from the rulebook's."]
        : [],
    }),
    section(SUPPORT_NOTES, {
      title: 'Air cover',
      head: ['Cancelled by', ...COVER_KINDS.map((kind) => SUPPORT_KIND_ROWS[kind].label)],
      rows: cards.filter(isAirCard).map((card) => ({
        label: card.name,
        cells: COVER_KINDS.map((kind) => orMore(card[kind])),
      })),
      notes: [cover],
    }),
    section(SUPPORT_NOTES, { title: 'Minefields', notes: [minefields] }),
  ];
}

export const SUPPORT_TOPIC: Topic = {
  segment: 'support',
  title: 'Battlefield Support',
  hint: 'Support cards, air cover and minefields',
  icon: 'secret',
  calculators: [],
  sections: (_, game) => sections(game),
};

import { APPLIED_BY_LABELS, GLOSSARY, type GlossaryEntry } from '../../../../rules/abilities/glossary.ts';
import { pagesText } from '../../../../rules/pages.ts';
import type { Topic } from '../topic.ts';

export function entryText({ text, pages, appliedBy, byHand }: GlossaryEntry): string {
  // The no-break space and the word joiners keep a range of pages on one line.
  return `${byHand && !text.includes(byHand) ? `${text} ${byHand}` : text} ${APPLIED_BY_LABELS[appliedBy]} (${pagesText(pages).replace(' ', '\u00a0').replaceAll('–', '–\u2060')}).`;
}

export const GLOSSARY_TOPIC: Topic = {
  segment: 'specials',
  title: 'Special abilities',
  hint: 'What the codes on a card mean',
  icon: 'rules',
  calculators: [],
  sections: () => [
    {
      title: 'Glossary',
      pages: null,
      rows: GLOSSARY.map((entry) => ({
        label: `${entry.code}: ${entry.name}`,
        text: entryText(entry),
      })),
      notes: [
        'Apply what is left to the players by correcting a card, or by tapping a number to override it.',
      ],
    },
  ],
};

import { APPLIED_BY_LABELS, GLOSSARY } from '../../../../rules/abilities/glossary.ts';
import { pagesText } from '../../../../rules/pages.ts';
import type { Topic } from '../topic.ts';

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
      rows: GLOSSARY.map(({ code, name, text, pages, appliedBy, byHand }) => ({
        label: `${code}: ${name}`,
        // The no-break space and the word joiners keep a range of pages on one line.
        text: `${byHand && !text.includes(byHand) ? `${text} ${byHand}` : text} ${APPLIED_BY_LABELS[appliedBy]} (${pagesText(pages).replace(' ', '\u00a0').replaceAll('–', '–\u2060')}).`,
      })),
      notes: [
        'Apply what is left to the players by correcting a card, or by tapping a number to override it.',
      ],
    },
  ],
};

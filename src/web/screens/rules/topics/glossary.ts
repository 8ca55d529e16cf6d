import { GLOSSARY } from '../../../../rules/abilities/glossary.ts';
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
      rows: GLOSSARY.map(({ code, name, text, pages }) => ({
        label: `${code}: ${name}`,
        // The no-break space and the word joiners keep a range of pages on one line.
        text: `${text} (pp.\u00a0${pages.replaceAll('–', '–\u2060')})`,
      })),
      notes: ['Players apply any other special themselves, by overriding a number.'],
    },
  ],
};

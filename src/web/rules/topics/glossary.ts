import { GLOSSARY } from '../../../rules/glossary.ts';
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
        text: `${text} (pp. ${pages})`,
      })),
      notes: ['Players apply any other special themselves, by overriding a number.'],
    },
  ],
};

import { CALCULATORS } from './calculators/calculators.ts';
import type { Topic } from './topic.ts';
import { TOPICS } from './topics.ts';

export type PageLink = Pick<Topic, 'segment' | 'title' | 'hint' | 'icon'>;

export const CHEAT_SHEET: PageLink = {
  segment: 'cheat-sheet',
  title: 'Cheat sheet',
  hint: 'To print',
  icon: 'download',
};

/** Every page under Rules, for the search to find by its title. */
export const PAGE_LINKS: readonly PageLink[] = [
  ...TOPICS,
  ...CALCULATORS.map(
    ({ segment, title, hint }): PageLink => ({
      segment,
      title: `${title} calculator`,
      hint,
      icon: 'sliders',
    }),
  ),
  CHEAT_SHEET,
];

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../common/words.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { SearchField } from '../../kit/forms/SearchField.tsx';
import { CALCULATORS } from './calculators/calculators.ts';
import { CHEAT_SHEET, PAGE_LINKS } from './pageLinks.ts';
import { RulebookGoverns, Sections } from './Sections.tsx';
import type { Setting } from './screens.tsx';
import { searchIn } from './search.ts';
import { chapters, TOPICS } from './topics.ts';

/** It outlives the screen, so that Back from a page returns to the results. */
const query = signal('');

function Results({ rules, game, base }: Setting): JSX.Element {
  const search = useMemo(() => searchIn(chapters(TOPICS, rules, game), PAGE_LINKS), [rules, game]);
  const { chapters: found, pages: titled } = search(query.value);
  // A page with matching rows is linked above them.
  const pages = titled.filter(({ segment }) => !found.some(({ topic }) => topic.segment === segment));
  return (
    <>
      <p class="hint" role="status">
        {found.length + pages.length === 0
          ? `Nothing here mentions "${query.value.trim()}". Try fewer words, or the code on the card.`
          : `Found on ${count(found.length + pages.length, 'page')}.`}
      </p>
      {pages.length > 0 && (
        <nav class="panel menu" aria-label="Pages found">
          {pages.map(({ segment, icon, title, hint }) => (
            <MenuItem key={segment} icon={icon} title={title} hint={hint} to={`${base}/${segment}`} />
          ))}
        </nav>
      )}
      {found.map(({ topic, sections }) => (
        <div key={topic.segment}>
          <h2>
            <MenuItem icon={topic.icon} title={topic.title} to={`${base}/${topic.segment}`} />
          </h2>
          <Sections sections={sections} />
        </div>
      ))}
    </>
  );
}

/** The search, the calculators and the list of pages. `children` say which rules are in force. */
export function Contents({ children, ...setting }: Setting & { children: ComponentChildren }): JSX.Element {
  const { base } = setting;
  const ask = (text: string): void => {
    query.value = text;
  };
  return (
    <>
      <SearchField
        label="Search the rules"
        placeholder="Search: woods, CASE, hull down…"
        value={query.value}
        onInput={ask}
      />
      {query.value.trim() !== '' ? (
        <Results {...setting} />
      ) : (
        <>
          <nav class="calculator-links" aria-label="Calculators">
            {CALCULATORS.map(({ segment, title, hint }) => (
              <LinkButton key={segment} href={`${base}/${segment}`}>
                <TwoLines title={title} hint={hint} />
              </LinkButton>
            ))}
          </nav>

          <nav class="panel menu rule-contents" aria-label="Reference">
            {[...TOPICS, CHEAT_SHEET].map(({ segment, icon, title, hint }) => (
              <MenuItem key={segment} icon={icon} title={title} hint={hint} to={`${base}/${segment}`} />
            ))}
          </nav>
          {children}
        </>
      )}
      <RulebookGoverns />
    </>
  );
}

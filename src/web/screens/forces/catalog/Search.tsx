import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { buildCatalog, type Catalog, searchCatalog } from '../../../../forces/catalog.ts';
import { withWord } from '../../../../forces/catalogQuery.ts';
import type { Force, Lance } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { SearchField } from '../../../kit/forms/SearchField.tsx';
import { toggled } from '../../../kit/lists.ts';
import { Breaches, PointsBar } from '../../../parts/format/FormatBar.tsx';
import { checkBuilding, GameLimits } from '../import/gameLimits.ts';
import { unitsSummary } from '../wording.ts';
import { Filters } from './Filters.tsx';
import { narrowingsFor } from './narrowings.ts';
import { Result } from './Result.tsx';

/** Drawing takes most of a keystroke's time, so a search draws one screenful, and the rest as the list is scrolled. */
const SCREENFUL = 7;
const PAGE = 20;

/** Built at the first search, and kept for the later ones. */
const indexes = new WeakMap<readonly Card[], Catalog>();

function searchable(cards: readonly Card[]): Catalog {
  const index = indexes.get(cards) ?? buildCatalog(cards);
  indexes.set(cards, index);
  return index;
}

export interface Filling {
  force: Force;
  lance: Lance;
  onAdd: (card: Card) => void;
  /** Removes the lance's last unit. */
  onTakeBack: () => void;
  onClose: () => void;
}

interface SearchProps extends Filling {
  cards: readonly Card[];
  /** Shown above the filters. */
  children?: ComponentChildren;
}

export function Search({
  cards,
  force,
  lance,
  onAdd,
  onTakeBack,
  onClose,
  children,
}: SearchProps): JSX.Element {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(SCREENFUL);
  const [filtering, setFiltering] = useState(false);
  const [narrowedBy, setNarrowedBy] = useState<readonly string[]>([]);
  const [unitsBefore] = useState(lance.units.length);
  const lastAdded = lance.units.slice(unitsBefore).at(-1);
  const limits = useContext(GameLimits);
  const check = useMemo(() => checkBuilding(force, limits), [force, limits]);
  const narrowings = useMemo(() => narrowingsFor(check, lance), [check, lance]);
  const matches = useMemo(() => searchCatalog(searchable(cards), query), [cards, query]);
  // Kept apart from the search, which need not run again when a card is added, a narrowing tapped or the list scrolled.
  const found = useMemo(
    () =>
      narrowings
        .filter(({ key }) => narrowedBy.includes(key))
        .reduce((left, { test }) => left.filter(test), matches.cards),
    [matches, narrowings, narrowedBy],
  );
  const list = useRef<HTMLUListElement>(null);
  const top = useRef<HTMLDivElement>(null);
  // The cards may come after the sheet has opened, which is too late for `autofocus`.
  useLayoutEffect(() => top.current?.querySelector('input')?.focus(), []);
  const search = (typed: string): void => {
    setQuery(typed);
    setLimit(SCREENFUL);
    if (list.current && list.current.scrollTop > 0) list.current.scrollTop = 0;
  };
  const onWord = useCallback((word: string, on: boolean) => {
    setQuery((typed) => withWord(typed, word, on));
    setLimit(SCREENFUL);
  }, []);
  const showMoreNearEnd = ({ scrollTop, scrollHeight, clientHeight }: Element): void => {
    const isNearEnd = scrollTop > 0 && scrollTop + 2 * clientHeight > scrollHeight;
    if (isNearEnd && found.length > limit) setLimit(limit + PAGE);
  };
  return (
    <div class="catalog-search">
      <div ref={top} class="stack tight">
        <SearchField
          label="Search the catalog"
          focus
          placeholder="A name, or pv<30 sniper"
          value={query}
          onInput={search}
        />
        <div class="choices catalog-narrowings">
          <Button icon="sliders" pressed={filtering} onClick={() => setFiltering(!filtering)}>
            Filters
          </Button>
          {narrowings.map(({ key, label }) => (
            <Button
              key={key}
              pressed={narrowedBy.includes(key)}
              onClick={() => setNarrowedBy(toggled(narrowedBy, key, !narrowedBy.includes(key)))}
            >
              {label}
            </Button>
          ))}
        </div>
        <p class="hint" role="status">
          {found.length > 0 ? count(found.length, 'card') : 'No card matches all of that.'}
          {matches.problems[0] && <span class="problem"> {matches.problems[0]}</span>}
        </p>
      </div>
      {filtering ? (
        <div class="catalog-scroll stack catalog-filters">
          {children}
          <Filters cards={cards} query={query} onWord={onWord} />
        </div>
      ) : (
        <ul
          ref={list}
          class="catalog-scroll menu"
          onScroll={({ currentTarget }) => showMoreNearEnd(currentTarget)}
        >
          {found.length === 0 &&
            narrowings.map(
              ({ key, whenNone }) =>
                whenNone &&
                narrowedBy.includes(key) && (
                  <li key={key} class="hint">
                    {whenNone}
                  </li>
                ),
            )}
          {found.slice(0, limit).map((card, at) => (
            <Result key={at} card={card} lance={lance} onAdd={onAdd} />
          ))}
          {found.length > limit && (
            <li class="choices">
              <Button kind="quiet" onClick={() => setLimit(limit + PAGE)}>
                Show more
              </Button>
            </li>
          )}
        </ul>
      )}
      {check && <Breaches breaches={check.breaches} />}
      <div class="row">
        <div class="grow catalog-totals">
          <strong role="status">{unitsSummary(lance.units)}</strong>
          {check && <PointsBar check={check} label={check.shared ? 'In all' : 'Force'} />}
        </div>
        {lastAdded && <Button icon="undo" label={`Take back ${lastAdded.card.name}`} onClick={onTakeBack} />}
        <Button kind="primary" class="catalog-done" onClick={filtering ? () => setFiltering(false) : onClose}>
          {filtering ? 'Show' : 'Done'}
        </Button>
      </div>
    </div>
  );
}

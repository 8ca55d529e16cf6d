import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { searchCatalog } from '../../../../forces/catalog.ts';
import type { Lance } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Icon } from '../../../kit/display/Icon.tsx';
import { SearchField } from '../../../kit/forms/SearchField.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { type MyCatalog, searchable, useCatalog } from '../myCatalog.ts';
import { Points, UnitLines } from '../UnitLines.tsx';
import { unitsSummary } from '../wording.ts';
import { CatalogPanel } from './CatalogPanel.tsx';

const PAGE = 30;

interface CatalogSheetProps {
  lance: Lance;
  onAdd: (card: Card) => void;
  onClose: () => void;
}

function Search({ catalog, lance, onAdd, onClose }: CatalogSheetProps & { catalog: MyCatalog }): JSX.Element {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const { cards, total } = useMemo(
    () => searchCatalog(searchable(catalog), query, limit),
    [catalog, query, limit],
  );
  const search = (typed: string): void => {
    setQuery(typed);
    setLimit(PAGE);
  };
  return (
    <div class="force-search">
      <p class="hint" role="status">
        {total > 0 ? count(total, 'card') : 'No card matches all of those words.'}
      </p>
      <SearchField
        label="Search the catalog"
        focus
        placeholder="Name, type, role or special"
        value={query}
        onInput={search}
      />
      <ul key={query} class="menu">
        {cards.map((card, at) => {
          const copies = lance.units.filter((unit) => unit.card.name === card.name).length;
          return (
            <li key={at}>
              <button type="button" class="menu-item" onClick={() => onAdd(card)}>
                <UnitLines card={card} />
                <span class="force-cost">
                  <Points card={card} />
                  {copies > 0 && <span class="force-added">{copies} added</span>}
                </span>
                <Icon name="plus" />
              </button>
            </li>
          );
        })}
        {total > cards.length && (
          <li class="choices">
            <Button kind="quiet" onClick={() => setLimit(limit + PAGE)}>
              Show more
            </Button>
          </li>
        )}
      </ul>
      <div class="row">
        <strong class="grow" role="status">
          {unitsSummary(lance.units)}
        </strong>
        <Button kind="primary" class="grow" onClick={onClose}>
          Done
        </Button>
      </div>
    </div>
  );
}

/** Fills a lance from the catalog, a tap for each unit. */
export function CatalogSheet(props: CatalogSheetProps): JSX.Element {
  const catalog = useCatalog();
  return (
    <Sheet title={`Add to ${props.lance.name}`} onClose={props.onClose}>
      {catalog ? <Search {...props} catalog={catalog} /> : <CatalogPanel />}
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import { count } from '../../../../common/words.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { stored } from '../../../platform/storage.ts';
import { type Source, useSources, WHOSE } from '../sources/sources.ts';
import { CatalogPanel } from './CatalogPanel.tsx';
import { type Filling, Search } from './Search.tsx';

/** The catalog that the player chose, and the one that was first at the time. A new first one, such as a new loan, takes over. */
const choice = stored<{ id: string; overId: string } | null>('catalogChoice', null);

function Opened({ sources, first, ...filling }: Filling & { sources: Source[]; first: Source }): JSX.Element {
  const chosenId = choice.value?.overId === first.id ? choice.value.id : first.id;
  const source = sources.find(({ id }) => id === chosenId) ?? first;
  const [opened, setOpened] = useState<{ id: string; cards: Card[] | Refusal }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    void source.open().then((cards) => wanted && setOpened({ id: source.id, cards }));
    return () => {
      wanted = false;
    };
  }, [source.id, tries]);
  const retry = (): void => {
    setOpened(undefined);
    setTries(tries + 1);
  };
  const others = sources.length > 1 && (
    <Choice
      label="Catalog"
      options={sources.map(({ id, name, from }) => ({ value: id, label: `${name}, ${WHOSE[from]}` }))}
      value={source.id}
      onChange={(id) => choice.set({ id, overId: first.id })}
    />
  );
  const cards = opened?.id === source.id ? opened.cards : undefined;
  if (Array.isArray(cards)) {
    return (
      <Search {...filling} cards={cards}>
        {others}
      </Search>
    );
  }
  return (
    <>
      {cards instanceof Refusal ? (
        <Banner bad text={`“${source.name}” could not be opened. ${cards.message}`}>
          <Button onClick={retry}>Try again</Button>
        </Banner>
      ) : (
        <>
          <p role="status">
            Opening <bdi>{source.name}</bdi>: {count(source.cards, 'card')}, {WHOSE[source.from]}.
          </p>
          <progress aria-label="Opening the catalog" class="force-progress" />
        </>
      )}
      {others}
    </>
  );
}

/** Fills a lance from a catalog, a tap for each unit. */
export function CatalogSheet(filling: Filling): JSX.Element {
  const sources = useSources();
  const first = sources?.[0];
  return (
    <Sheet title={`Add to ${filling.lance.name}`} onClose={filling.onClose}>
      {sources && first ? <Opened {...filling} sources={sources} first={first} /> : <CatalogPanel />}
    </Sheet>
  );
}

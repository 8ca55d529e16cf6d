import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import { count } from '../../../../common/words.ts';
import { CATALOG_DATA_LENGTH, CATALOG_TOO_LARGE } from '../../../../protocol/catalog.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { Problem } from '../../../kit/forms/fields.tsx';
import { orToast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { type MyCatalog, useCatalog } from '../myCatalog.ts';
import { packInWorker } from '../sources/packing.ts';
import { lendsOwn } from '../sources/sources.ts';
import { CatalogPanel } from './CatalogPanel.tsx';

/** Resolves to the reason if it fails. */
async function lend(session: Session, { name, cards }: MyCatalog): Promise<string | undefined> {
  const data = await packInWorker(cards);
  if (data instanceof Refusal) return data.message;
  if (data.length > CATALOG_DATA_LENGTH) return `The catalog ${CATALOG_TOO_LARGE}.`;
  const answer = await session.call('lendCatalog', { name, cards: cards.length, data });
  return answer instanceof Refusal ? answer.message : undefined;
}

/** The host's way to give every phone in the game their catalog. */
export function LendPanel(): JSX.Element {
  const session = useSession();
  const own = useCatalog();
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState(false);
  const lent = session.seating.catalog;
  const replacing = lendsOwn(session, own) ? 'Send it again' : 'Lend mine in its place';
  const action = lent ? replacing : 'Lend my catalog';
  const send = async (catalog: MyCatalog): Promise<void> => {
    setSending(true);
    setProblem(await lend(session, catalog));
    setSending(false);
  };
  return (
    <section class="panel stack">
      <h2>Lend a catalog</h2>
      {lent ? (
        <div class="row" role="status">
          <TwoLines
            title={<bdi>{lent.name}</bdi>}
            hint={`${count(lent.cards, 'card')} on loan to every seated player`}
          />
          <Button onClick={async () => orToast(await session.call('withdrawCatalog'))}>Stop lending</Button>
        </div>
      ) : (
        <p class="hint">
          Every seated player can then build from it. A phone downloads it once, and keeps its copy.
        </p>
      )}
      {own && (
        <Button kind={lent ? undefined : 'primary'} icon="upload" onClick={() => send(own)}>
          {sending ? 'Sending…' : action}
        </Button>
      )}
      <Problem text={problem} />
      <h3>On this device</h3>
      <CatalogPanel />
    </section>
  );
}

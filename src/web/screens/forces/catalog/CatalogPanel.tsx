import type { JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FileButton } from '../../../kit/buttons/FileButton.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { ImportSheet } from '../import/ImportSheet.tsx';
import { useImport } from '../import/useImport.ts';
import { removeCatalog, useCatalog } from '../myCatalog.ts';

const REMOVE = {
  title: 'Remove the catalog?',
  detail: 'Your forces keep their cards.',
  action: 'Remove it',
};

/** Loads, replaces and removes the catalog. */
export function CatalogPanel(): JSX.Element {
  const catalog = useCatalog();
  const source = useImport();
  return (
    <>
      {catalog === undefined && <p class="hint">Loading…</p>}
      {catalog && <TwoLines title={<bdi>{catalog.name}</bdi>} hint={count(catalog.cards.length, 'card')} />}
      {catalog === null && (
        <p class="hint">
          Lancecall comes with no cards. Load a big file of them, such as a MegaMek table or a MekBay export,
          and build lances by searching it. It stays on this device.
        </p>
      )}
      {catalog !== undefined && (
        <div class="choices">
          <FileButton onFile={source.read}>{catalog ? 'Replace' : 'Load a catalog'}</FileButton>
          {catalog && (
            <Button onClick={async () => (await confirm(REMOVE)) && removeCatalog()}>Remove</Button>
          )}
        </div>
      )}
      <ImportSheet source={source} />
    </>
  );
}

import type { JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FileButton } from '../../../kit/buttons/FileButton.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { HAS_SERVER } from '../../../platform/build.ts';
import { ImportSheet } from '../import/ImportSheet.tsx';
import { useImport } from '../import/useImport.ts';
import { removeCatalog } from '../myCatalog.ts';
import { forgetBorrowed } from '../sources/borrowed.ts';
import { type Source, useSources, WHOSE } from '../sources/sources.ts';
import { HowToGet } from './HowToGet.tsx';
import './catalog.css';

const REMOVE = {
  title: 'Remove the catalog?',
  detail: 'Your forces keep their cards.',
  action: 'Remove it',
};

function SourceRow({ source: { name, cards, from, leftOver } }: { source: Source }): JSX.Element {
  const remove = async (): Promise<void> => {
    if (await confirm(REMOVE)) await (from === 'own' ? removeCatalog() : forgetBorrowed(from));
  };
  return (
    <div class="row">
      <TwoLines title={<bdi>{name}</bdi>} hint={`${count(cards, 'card')} · ${WHOSE[from]}`} />
      {(from === 'own' || leftOver) && <Button onClick={remove}>Remove</Button>}
    </div>
  );
}

/** Lists the catalogs, and loads, replaces and removes the device's own. */
export function CatalogPanel(): JSX.Element {
  const sources = useSources();
  const file = useImport();
  const hasOwn = sources?.some(({ from }) => from === 'own');
  return (
    <>
      {!sources && <p class="hint">Loading…</p>}
      {sources?.map((source) => (
        <SourceRow key={source.id} source={source} />
      ))}
      {sources?.length === 0 && (
        <p class="hint">
          Lancecall comes with no real cards. Load a big file of them once, and build lances by searching it.
          {HAS_SERVER && " A game's host can lend theirs to every phone."}
        </p>
      )}
      {sources && <FileButton onFile={file.read}>{hasOwn ? 'Replace' : 'Load a catalog'}</FileButton>}
      {sources?.length === 0 && <HowToGet />}
      <ImportSheet source={file} />
    </>
  );
}

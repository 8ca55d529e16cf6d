import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { FORMATS, type Force, type ReadForce, unitsOf } from '../../../../forces/force.ts';
import { FORCE_LIMITS } from '../../../../forces/limits.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FileButton } from '../../../kit/buttons/FileButton.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { saveCatalog, useCatalog } from '../myCatalog.ts';
import { Preview } from './Preview.tsx';
import type { Import } from './useImport.ts';
import { Warnings } from './Warnings.tsx';

/** More than five battalions is far more likely a list of cards than one player's force. */
const LARGEST_LIKELY_FORCE = 200;

/** More than a company may be a short list of a club's cards. */
const SMALLEST_LIKELY_CATALOG = 13;

export interface ForceTaker {
  action: string;
  /** The player chooses among the lances. */
  picking?: boolean;
  /** The player whom the force is for. */
  owner?: string;
  /** Another player's force is asked for after this one. */
  hasNext?: boolean;
  /** Gets the whole force and the chosen part. The sheet stays open if it answers false. */
  onForce: (force: Force, chosen: Force) => boolean | Promise<boolean>;
}

interface ImportSheetProps {
  source: Import;
  /** Without one, every file is offered as a catalog. */
  taker?: ForceTaker;
  onCatalog?: () => void;
}

function Found({ read, source, taker, onCatalog }: ImportSheetProps & { read: ReadForce }): JSX.Element {
  const { force, format, warnings } = read;
  const units = unitsOf(force);
  const [isForce, setIsForce] = useState(units.length <= LARGEST_LIKELY_FORCE);
  const replaced = useCatalog();
  const take = async (chosen: Force): Promise<void> => {
    if (await taker?.onForce(force, chosen)) source.clear();
  };
  const keepAsCatalog = async (): Promise<void> => {
    await saveCatalog(
      force.name,
      units.map((unit) => unit.card),
    );
    source.clear();
    onCatalog?.();
  };
  const heading = (
    <>
      <p class="eyebrow muted">{FORMATS[format]}</p>
      <Warnings warnings={warnings} />
    </>
  );
  if (taker && isForce) {
    return (
      <>
        {heading}
        <Preview force={force} picking={taker.picking} action={taker.action} onAccept={take}>
          {units.length >= SMALLEST_LIKELY_CATALOG && (
            <Button kind="quiet" onClick={() => setIsForce(false)}>
              Keep these as a catalog instead
            </Button>
          )}
        </Preview>
      </>
    );
  }
  return (
    <>
      {heading}
      <div class="force-footer stack tight">
        <p>
          <strong>{count(units.length, 'card')}.</strong>{' '}
          {taker && units.length > LARGEST_LIKELY_FORCE && 'That is far more than a force. '}
          Keep them as a catalog, and build lances by searching it.
          {replaced && ` It replaces “${replaced.name}”.`}
        </p>
        <Button kind="primary" onClick={keepAsCatalog}>
          Use as my catalog
        </Button>
        {taker && units.length <= FORCE_LIMITS.savedUnits && (
          <Button onClick={() => setIsForce(true)}>No, it is one force</Button>
        )}
      </div>
    </>
  );
}

/** What a file holds, or why it holds nothing, before anything changes. */
export function ImportSheet(props: ImportSheetProps): JSX.Element | null {
  const { reading, read, clear } = props.source;
  if (reading === null) return null;
  if (reading === 'busy') {
    return (
      <Sheet title="Reading…" onClose={clear}>
        <progress aria-label="Reading the file" class="force-progress" />
      </Sheet>
    );
  }
  if ('problem' in reading) {
    return (
      <Sheet title="No cards were read" onClose={clear}>
        <Banner bad text={reading.problem} />
        <FileButton onFile={read}>Try another file</FileButton>
      </Sheet>
    );
  }
  return (
    <Sheet title={reading.force.name} onClose={clear}>
      <Found {...props} read={reading} />
    </Sheet>
  );
}

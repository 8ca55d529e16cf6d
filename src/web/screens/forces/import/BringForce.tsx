import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FileButton } from '../../../kit/buttons/FileButton.tsx';
import { classes } from '../../../kit/classes.ts';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Form } from '../../../kit/forms/fields.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { downloadTemplate } from '../ExportItems.tsx';
import { useSources } from '../sources/sources.ts';
import { type ForceTaker, ImportSheet } from './ImportSheet.tsx';
import { StarterSheet } from './StarterSheet.tsx';
import { useDropAndPaste, useImport } from './useImport.ts';

/** A paste is read at once. The button is for keyboards that put text in without one. */
function PasteSheet({
  onText,
  onClose,
}: {
  onText: (text: string) => void;
  onClose: () => void;
}): JSX.Element {
  const [text, setText] = useState('');
  return (
    <Sheet title="Paste a force" onClose={onClose}>
      <Form onSubmit={() => onText(text)}>
        <AskBeforeLeaving unsaved={text !== ''} />
        <textarea
          class="input"
          aria-label="Text to read"
          placeholder="Spreadsheet cells with their headings, a MegaMek table or stat blocks, or an export's text"
          rows={5}
          autofocus
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button kind="primary" submit>
          Read it
        </Button>
      </Form>
    </Sheet>
  );
}

interface BringForceProps {
  taker: ForceTaker;
  /** Starts an empty force, to type in or to fill from the catalog. */
  onBuild: () => void;
  onCatalog?: () => void;
}

/** Every way in: a file, a drop, a paste, a starter lance, or by hand. */
export function BringForce({ taker, onBuild, onCatalog }: BringForceProps): JSX.Element {
  const source = useImport();
  const [pasting, setPasting] = useState(false);
  const read = (from: File | string): void => {
    setPasting(false);
    void source.read(from);
  };
  const hovering = useDropAndPaste(read);
  const [starting, setStarting] = useState(false);
  const catalog = useSources()?.[0];
  return (
    <section class={classes('panel stack', hovering && 'force-drop')}>
      <h2>{hovering ? 'Drop it anywhere' : 'Bring a force'}</h2>
      <p class="hint">
        An export from Jeff's BattleTech Tools, MekBay or MegaMek, or your own spreadsheet. You see what it
        holds before anything changes.
      </p>
      <FileButton kind="primary" onFile={read}>
        Open a file
      </FileButton>
      <div class="choices">
        <Button icon="log" onClick={() => setPasting(true)}>
          Paste
        </Button>
        <Button icon="edit" onClick={onBuild}>
          {catalog ? 'Build one' : 'Type one in'}
        </Button>
      </div>
      <Button icon="units" onClick={() => setStarting(true)}>
        Take a starter lance
      </Button>
      <Button kind="quiet" icon="download" onClick={downloadTemplate}>
        Spreadsheet template
      </Button>
      {pasting && <PasteSheet onText={read} onClose={() => setPasting(false)} />}
      {starting && <StarterSheet taker={taker} onClose={() => setStarting(false)} />}
      <ImportSheet source={source} taker={taker} onCatalog={onCatalog} />
    </section>
  );
}

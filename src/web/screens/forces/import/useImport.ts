import { useEffect, useRef, useState } from 'preact/hooks';
import { type Reading, readInWorker } from './readInWorker.ts';

export interface Import {
  /** What the last file or paste gave, until it is cleared. */
  reading: Reading | 'busy' | null;
  read: (source: File | string) => Promise<void>;
  clear: () => void;
}

/** Reads one source at a time: a newer one replaces one that is still being read. */
export function useImport(): Import {
  const [reading, setReading] = useState<Import['reading']>(null);
  const latest = useRef(0);
  const read = async (source: File | string): Promise<void> => {
    const mine = ++latest.current;
    setReading('busy');
    const result = await readInWorker(source);
    if (mine === latest.current) setReading(result);
  };
  const clear = (): void => {
    latest.current++;
    setReading(null);
  };
  return { reading, read, clear };
}

function sourceIn(data: DataTransfer | null): File | string | undefined {
  // Cells copied from a spreadsheet come with a picture of themselves.
  const file = [...(data?.files ?? [])].find(({ type }) => !type.startsWith('image/'));
  return file ?? (data?.getData('text/plain') || data?.files[0]);
}

/** Takes what is dropped or pasted anywhere on the page, except into a one-line field. True while something hovers. */
export function useDropAndPaste(onSource: (source: File | string) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  const handler = useRef(onSource);
  handler.current = onSource;
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      setHovering(false);
      const source = sourceIn(data);
      if (!source || (typeof source === 'string' && event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      handler.current(source);
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setHovering(true);
    };
    const { signal } = listening;
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', () => setHovering(false), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return hovering;
}

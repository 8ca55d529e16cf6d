import type { JSX } from 'preact';

import { copyText } from '../../platform/share.ts';
import { Button } from '../buttons/Button.tsx';
import { toast } from '../overlays/toast.tsx';

/** A link to copy by hand, which one tap selects. */
export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  return (
    <input
      class="input"
      readOnly
      aria-label={label}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function CopyButton({ text, children }: { text: string; children: string }): JSX.Element {
  const copy = async (): Promise<void> =>
    toast((await copyText(text)) ? 'Copied.' : 'This browser would not copy it. Select the text by hand.');
  return <Button onClick={copy}>{children}</Button>;
}

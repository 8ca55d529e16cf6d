import type { JSX } from 'preact';
import { copyText } from '../platform/share.ts';
import { Button } from './Button.tsx';
import { toast } from './toast.tsx';

export function CopyButton({ text, children }: { text: string; children: string }): JSX.Element {
  const copy = async (): Promise<void> =>
    toast((await copyText(text)) ? 'Copied.' : 'This browser would not copy it. Select the text by hand.');
  return <Button onClick={copy}>{children}</Button>;
}

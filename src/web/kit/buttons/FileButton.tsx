import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './Button.tsx';

/** A button that asks for a file. */
export function FileButton({
  onFile,
  ...button
}: ButtonProps & { onFile: (file: File) => unknown }): JSX.Element {
  const input = useRef<HTMLInputElement | null>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared, so that choosing the same file again counts as a change.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}

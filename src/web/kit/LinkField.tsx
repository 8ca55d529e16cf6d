import type { JSX } from 'preact';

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

import type { ComponentChildren, JSX } from 'preact';

export function TwoLines({
  title,
  hint,
}: {
  title: ComponentChildren;
  hint?: ComponentChildren;
}): JSX.Element {
  return (
    <span class="two-lines">
      <strong>{title}</strong>
      {hint && <span class="hint">{hint}</span>}
    </span>
  );
}

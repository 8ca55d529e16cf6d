import type { JSX } from 'preact';
import { Choice } from '../../kit/forms/fields.tsx';
import { type Origins, withoutScheme } from './useOrigins.ts';

/** Nothing, unless there are several addresses to choose from. */
export function OriginChoice({ origins: { origin, all, choose } }: { origins: Origins }): JSX.Element | null {
  if (all.length < 2) return null;
  return (
    <Choice
      label="This computer has several addresses"
      hint="If phones cannot open one, try the next."
      options={all.map((value) => ({ value, label: withoutScheme(value) }))}
      value={origin ?? null}
      onChange={choose}
    />
  );
}

import type { JSX } from 'preact';
import { Choice } from '../../kit/forms/fields.tsx';
import { useSession } from '../../link/context.ts';

/** The order of the deployment. A tap puts a side first. */
export function FirstToPlace({
  order,
  onChange,
}: {
  order: string[];
  onChange: (order: string[]) => void;
}): JSX.Element {
  const { view, who } = useSession();
  return (
    <Choice
      label="First to place a lance"
      hint={who.host ? undefined : 'It counts only if you start the battle from this phone.'}
      options={view.sides.map(({ id, name }) => ({ value: id, label: name }))}
      value={order[0] ?? null}
      onChange={(sideId) => onChange([sideId, ...order.filter((id) => id !== sideId)])}
    />
  );
}

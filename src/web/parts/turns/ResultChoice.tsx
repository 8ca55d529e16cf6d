import type { JSX } from 'preact';
import type { View } from '../../../game/view.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { Chips, listChips } from '../../kit/forms/picks.tsx';

const [DRAW, NO_RESULT] = ['draw', 'none'];

interface ResultChoiceProps {
  view: View;
  /** What the host has picked, while the game does not have it yet. */
  picked: string[] | null | undefined;
  onChange: (winnerIds: string[]) => void;
}

/** For the host, starting from the result as it stands. It gives one winner, several for a draw, or none. */
export function ResultChoice({ view: { sides, result }, picked, onChange }: ResultChoiceProps): JSX.Element {
  const winnerIds = picked ?? result?.winnerIds ?? [];
  const sideIds = sides.map(({ id }) => id);
  return (
    <>
      <Choice
        label="Winner"
        options={[
          ...sides.map(({ id, name }) => ({ value: id, label: name })),
          { value: DRAW, label: 'A draw' },
          { value: NO_RESULT, label: 'No result' },
        ]}
        value={winnerIds.length > 1 ? DRAW : (winnerIds[0] ?? NO_RESULT)}
        onChange={(value) => onChange(value === DRAW ? sideIds : sideIds.filter((id) => id === value))}
      />
      {winnerIds.length > 1 && sides.length > 2 && (
        <Chips
          label="The draw is between"
          chips={listChips(
            sideIds,
            winnerIds,
            onChange,
            (sideId) => sides[sideIds.indexOf(sideId)]?.name ?? '',
          )}
        />
      )}
    </>
  );
}

import type { JSX } from 'preact';
import type { TurnView } from '../../../game/turns/view.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { useSession } from '../../link/context.ts';
import { nameOf } from '../../parts/wording.ts';

interface TurnChoiceProps {
  turns: readonly TurnView[];
  chosenId: string;
  onChoose: (turnId: string) => void;
}

/** Which of the players who are up at once has the device. */
export function TurnChoice({ turns, chosenId, onChoose }: TurnChoiceProps): JSX.Element {
  const { view } = useSession();
  return (
    <Choice
      label="Up now, in any order"
      options={turns.map(({ id, playerId }) => ({ value: id, label: <bdi>{nameOf(view, playerId)}</bdi> }))}
      value={chosenId}
      onChange={onChoose}
    />
  );
}

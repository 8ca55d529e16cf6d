import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import {
  BOMBS,
  type BombName,
  bombRoom,
  bombsFor,
  checkLoad,
  roomTakenBy,
} from '../../../../rules/aerospace/bombs.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Problem, StepperField } from '../../../kit/forms/fields.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';

/** What a card carries, saved as one action. */
export function BombSheet({ unit, onClose }: { unit: Unit; onClose: () => void }): JSX.Element {
  const { rules } = useSession().view.settings;
  const finish = useFinish(onClose);
  const [first] = useState(unit.bombs ?? []);
  const [load, setLoad] = useState(first);
  const changed = load.toSorted().join() !== first.toSorted().join();
  const ruling = checkLoad(unit.card, load, rules);
  const row = (name: BombName): JSX.Element => {
    const { label, text, drops } = BOMBS.rows[name];
    const others = load.filter((each) => each !== name);
    const aboard = load.length - others.length;
    return (
      <StepperField
        key={name}
        label={label}
        hint={drops ? text : `${text} The players work it out.`}
        value={aboard}
        max={aboard + Number(checkLoad(unit.card, [...load, name], rules).allowed)}
        onChange={(times) => setLoad([...others, ...Array<BombName>(times).fill(name)])}
      />
    );
  };
  return (
    <Sheet title={`Bombs of ${unitLabel(unit)}`} onClose={onClose}>
      <AskBeforeLeaving unsaved={changed} />
      <p role="status">
        {roomTakenBy(load)} of {bombRoom(unit.card)} places taken.
      </p>
      {[...new Set([...bombsFor(unit.card, rules), ...first])].map(row)}
      <Problem text={ruling.allowed ? null : ruling.message} />
      <Button
        kind="primary"
        disabled={!changed || !ruling.allowed}
        onClick={() => finish({ type: 'loadBombs', unitId: unit.id, bombs: load })}
      >
        Save the load
      </Button>
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { damaged, ignitionOf } from '../../../game/field/fires.ts';
import type { PieceRef } from '../../../game/field/schemas.ts';
import { IGNITION_MODIFIERS } from '../../../rules/fire/ignition.ts';
import { Button } from '../../kit/Button.tsx';
import { DicePad } from '../../kit/DicePad.tsx';
import type { DiceEntry } from '../../kit/dice.ts';
import { StepperField } from '../../kit/fields.tsx';
import { flagChip, patcher } from '../../kit/patch.ts';
import { Chips, Scale } from '../../kit/picks.tsx';
import type { Closable } from '../../kit/Sheet.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { toast } from '../../kit/toast.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../kit/useHeld.ts';
import { useSession } from '../../session/context.ts';
import { PiecePicker } from '../pieces/PiecePicker.tsx';
import { allPieces, mayCatch, type Prospect, prospectOf } from '../selectors.ts';
import { groundText } from '../wording.ts';
import { Ignition } from './Ignition.tsx';

const CAUSES = { deliberate: 'On purpose', accidental: 'By accident', inferno: 'Inferno' };
type Cause = keyof typeof CAUSES;

interface Attempt {
  cause: Cause;
  damage: number;
  heatWeapon?: boolean;
  indirect?: boolean;
  override?: number;
}

function Attempting({
  piece,
  prospect,
  onClose,
}: Closable & { piece: PieceRef; prospect: Prospect }): JSX.Element {
  const session = useSession();
  const held = useHeld('', ROLL_HOLD_MS);
  const [attempt, setAttempt] = useState<Attempt>({ cause: 'deliberate', damage: 0 });
  // An override belongs to the attempt as it stood.
  const fields = {
    value: attempt,
    onChange: (next: Attempt) => setAttempt({ ...next, override: undefined }),
  };
  const { cause, damage, ...modifiers } = attempt;
  const spark = { ...modifiers, deliberate: cause !== 'accidental', inferno: cause === 'inferno' };
  const left = { ...prospect, ...damaged(prospect, damage) };
  const number = ignitionOf(session.view, left, spark);
  const light = async (dice?: DiceEntry): Promise<void> => {
    onClose();
    if (await session.send({ type: 'ignite', piece, ...spark, damage, dice }))
      toast(session.view.undo?.text ?? '');
  };
  return (
    <>
      <Scale
        label="How"
        values={Object.keys(CAUSES) as Cause[]}
        format={(each) => CAUSES[each]}
        value={cause}
        onChange={(each) => patcher(fields)({ cause: each })}
      />
      <Chips
        label="The attack"
        chips={(['heatWeapon', 'indirect'] as const).map(
          (name) => !spark.inferno && flagChip(fields, name, IGNITION_MODIFIERS.rows[name].label),
        )}
      />
      {Boolean(prospect.tf) && (
        <StepperField
          label="Damage from the shot"
          hint={
            left.tf === 0 ? `Leaves ${groundText(left).toLowerCase()}` : `Leaves ${left.tf} of ${prospect.tf}`
          }
          value={damage}
          max={prospect.tf ?? 0}
          onChange={(points) => patcher(fields)({ damage: points })}
        />
      )}
      <Ignition
        piece={left}
        number={number}
        onOverride={(override) => setAttempt({ ...attempt, override })}
      />
      {number.allowed &&
        (number.automatic ? (
          <Button kind="primary" onClick={() => light()}>
            Set it alight
          </Button>
        ) : (
          <DicePad label="Ignition roll" held={held} onEnter={light} />
        ))}
    </>
  );
}

/** The roll for a fire, for a shot that was worked out on paper. Without a piece, it asks for one first. */
export function IgniteSheet({ piece: given, onClose }: Closable & { piece?: PieceRef }): JSX.Element {
  const { view } = useSession();
  const [piece, pick] = useState(given);
  const prospect = piece && prospectOf(view, piece);
  return (
    <Sheet title={prospect ? `Light ${prospect.label}` : 'What may catch fire?'} onClose={onClose}>
      {piece && prospect ? (
        <Attempting piece={piece} prospect={prospect} onClose={onClose} />
      ) : (
        <PiecePicker pieces={allPieces(view).filter(mayCatch)} onPick={pick} />
      )}
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { damaged, ignitionOf } from '../../../../game/field/fires.ts';
import type { PieceRef } from '../../../../game/field/schemas.ts';
import { IGNITION_MODIFIERS } from '../../../../rules/fire/ignition.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { StepperField } from '../../../kit/forms/fields.tsx';
import { flagChip, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Scale } from '../../../kit/forms/picks.tsx';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { DicePad } from '../../../parts/dice/DicePad.tsx';
import type { DiceEntry } from '../../../parts/dice/dice.ts';
import { Ignition } from '../../../parts/field/Ignition.tsx';
import { PiecePicker } from '../../../parts/field/PiecePicker.tsx';
import { allPieces, mayCatch, type PieceOrNew, pieceOrNew } from '../../../parts/field/selectors.ts';
import { leavesText } from '../../../parts/field/wording.ts';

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
  chosen,
  onClose,
}: Closable & { piece: PieceRef; chosen: PieceOrNew }): JSX.Element {
  const session = useSession();
  const held = useHeld('', ROLL_HOLD_MS);
  const [attempt, setAttempt] = useState<Attempt>({ cause: 'deliberate', damage: 0 });
  // An override is dropped when the attempt changes, since it was meant for the earlier number.
  const fields = {
    value: attempt,
    onChange: (next: Attempt) => setAttempt({ ...next, override: undefined }),
  };
  const { cause, damage, ...modifiers } = attempt;
  const spark = { ...modifiers, deliberate: cause !== 'accidental', inferno: cause === 'inferno' };
  const left = { ...chosen, ...damaged(chosen, damage) };
  const number = ignitionOf(session.view, left, spark);
  const light = async (dice?: DiceEntry): Promise<void> => {
    onClose();
    if (await session.send({ type: 'ignite', piece, ...spark, damage, dice, keepDamage: true }))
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
      {Boolean(chosen.tf) && (
        <StepperField
          label="Damage from the shot"
          hint={leavesText(chosen, damage)}
          value={damage}
          max={chosen.tf ?? 0}
          onChange={(points) => patcher(fields)({ damage: points })}
        />
      )}
      <Ignition
        piece={left}
        number={number}
        onOverride={(override) => setAttempt({ ...attempt, override })}
      />
      {!number.allowed && damage > 0 && (
        <Button kind="primary" onClick={() => light()}>
          Enter the damage
        </Button>
      )}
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
  const chosen = piece && pieceOrNew(view, piece);
  return (
    <Sheet title={chosen ? `Light ${chosen.label}` : 'What may catch fire?'} onClose={onClose}>
      {piece && chosen ? (
        <Attempting piece={piece} chosen={chosen} onClose={onClose} />
      ) : (
        <PiecePicker pieces={allPieces(view).filter(mayCatch)} onPick={pick} />
      )}
    </Sheet>
  );
}

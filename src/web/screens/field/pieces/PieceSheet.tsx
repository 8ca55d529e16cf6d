import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayEdit } from '../../../../game/engine/rights.ts';
import { type FieldPiece, findPiece, isAlight } from '../../../../game/field/field.ts';
import { factorLost } from '../../../../game/field/ground.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { FightFire } from '../../../parts/field/FightFire.tsx';
import { Forecast } from '../../../parts/field/Ignition.tsx';
import { PieceRow } from '../../../parts/field/PieceRow.tsx';
import { mayCatch } from '../../../parts/field/selectors.ts';
import { forecastText } from '../../../parts/field/wording.ts';
import { Blast } from '../fire/Blast.tsx';
import { CorrectFire } from '../fire/CorrectFire.tsx';
import { IgniteSheet } from '../fire/IgniteSheet.tsx';
import { PieceForm } from './PieceForm.tsx';

const DAMAGE_KEYS = span(1, 12);

type Props = Closable & { piece: FieldPiece };

function EditPiece({ piece, onClose }: Props): JSX.Element {
  const finish = useFinish(onClose);
  return (
    <>
      <PieceForm
        piece={piece}
        startTf={factorLost(piece) > 0 ? (piece.start.tf ?? undefined) : undefined}
        action="Save"
        onSave={(change) =>
          Object.keys(change).length > 0
            ? finish({ type: 'editPiece', pieceId: piece.id, ...change })
            : onClose()
        }
      />
      <Button kind="danger" onClick={() => finish({ type: 'removeFromField', itemId: piece.id })}>
        Take it off the field
      </Button>
    </>
  );
}

const STEPS = { edit: EditPiece, fight: FightFire, blast: Blast, correct: CorrectFire };
type Step = keyof typeof STEPS | 'ignite';

function Menu({ piece, onClose, go }: Props & { go: (step: Step) => void }): JSX.Element {
  const { view, who } = useSession();
  const finish = useFinish(onClose);
  const { fire } = view.settings;
  const burning = fire && isAlight(piece);
  const forecast = fire && piece.fire && forecastText(view, piece);
  const catches = fire && mayCatch(piece);
  return (
    <>
      <PieceRow piece={piece} />
      {forecast && <Forecast text={forecast} />}
      {Boolean(piece.tf) && (
        <Scale
          label="It takes damage"
          values={DAMAGE_KEYS}
          value={null}
          onChange={(damage) => finish({ type: 'damagePiece', pieceId: piece.id, damage })}
        />
      )}
      <div class="menu">
        {catches && <MenuItem icon="field" title="Light it" to={() => go('ignite')} />}
        {burning && view.field.settled.round < view.round && (
          <MenuItem
            icon="players"
            title="Fight the fire"
            hint="Infantry or FF, instead of attacking"
            to={() => go('fight')}
          />
        )}
        {burning && (
          <MenuItem icon="close" title="Blow it out" hint="With an area attack" to={() => go('blast')} />
        )}
        {(catches || (fire && piece.fire)) && (
          <MenuItem icon="sliders" title="Set fire and smoke by hand" to={() => go('correct')} />
        )}
        {(!piece.objective || mayEdit(who)) && (
          <MenuItem icon="edit" title="Edit or remove" to={() => go('edit')} />
        )}
      </div>
    </>
  );
}

/** All that can be done with one piece. */
export function PieceSheet({ pieceId, onClose }: Closable & { pieceId: string }): JSX.Element | null {
  const piece = findPiece(useSession().view, pieceId);
  const [step, go] = useState<Step>();
  if (!piece) return null;
  if (step === 'ignite') return <IgniteSheet piece={{ pieceId }} onClose={onClose} />;
  const Screen = step && STEPS[step];
  return (
    <Sheet title={piece.label} onClose={onClose}>
      {Screen ? <Screen piece={piece} onClose={onClose} /> : <Menu piece={piece} go={go} onClose={onClose} />}
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FieldPiece } from '../../../../game/field/field.ts';
import type { PieceRef } from '../../../../game/field/schemas.ts';
import { GAP_STEP_INCHES } from '../../../../rules/fire/ignition.ts';
import { WIND } from '../../../../rules/fire/weather.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FieldGroup, Stepper } from '../../../kit/forms/fields.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { PiecePicker } from '../../../parts/field/PiecePicker.tsx';
import { allPieces, mayCatch } from '../../../parts/field/selectors.ts';
import { candidatesFor } from './downwind.ts';

/** Asks what lies downwind of one fire. The answer holds until the wind turns. */
export function Spread({ source }: { source: FieldPiece }): JSX.Element {
  const session = useSession();
  const { field } = session.view;
  const [picking, setPicking] = useState(false);
  const { sketched, unknown } = candidatesFor(field, source);
  const offered = [...sketched, ...unknown];
  const others = allPieces({ field }).filter(mayCatch);
  // Firefighting comes first, so what is put out can catch again in the same End Phase.
  const isFought = ({ id }: FieldPiece): boolean =>
    Object.values(field.crews).some(({ pieceId }) => pieceId === id);
  const set = (piece: PieceRef, gapInches: number | null): void => {
    setPicking(false);
    void session.send({ type: 'setDownwind', fireId: source.id, piece, gapInches });
  };
  const threatened = ({ id: pieceId, label }: FieldPiece): JSX.Element | undefined => {
    const unsent = session.outbox
      .pending('setDownwind')
      .findLast(
        ({ fireId, piece }) => fireId === source.id && 'pieceId' in piece && piece.pieceId === pieceId,
      );
    const gap = unsent ? unsent.gapInches : source.downwind[pieceId];
    if (gap === undefined || gap === null) return undefined;
    return (
      <div key={pieceId} class="row wrap">
        <Button class="grow downwind-piece" icon="check" pressed onClick={() => set({ pieceId }, null)}>
          <bdi>{label}</bdi>
        </Button>
        <Stepper
          label={`Gap to ${label}`}
          unsent={unsent !== undefined}
          value={Math.ceil(gap / GAP_STEP_INCHES)}
          max={(WIND.rows[field.wind.force].jumpInches ?? 0) / GAP_STEP_INCHES}
          format={() => (gap === 0 ? 'No gap' : `${gap}" gap`)}
          onChange={(steps) => set({ pieceId }, steps * GAP_STEP_INCHES)}
        />
      </div>
    );
  };
  return (
    <FieldGroup
      class="downwind"
      label={
        <>
          Downwind of <bdi>{source.label}</bdi>
        </>
      }
    >
      {allPieces({ field })
        .filter((piece) => mayCatch(piece) || isFought(piece))
        .map(threatened)}
      <div class="choices">
        {offered.map((piece) => (
          <Button key={piece.id} pressed={false} onClick={() => set({ pieceId: piece.id }, 0)}>
            <span>
              <bdi>{piece.label}</bdi> {sketched.includes(piece) && <small>by the sketch</small>}
            </span>
          </Button>
        ))}
        <Button icon="plus" label="Add terrain" onClick={() => setPicking(true)}>
          {offered.length > 0 ? undefined : 'Add terrain'}
        </Button>
      </div>
      {picking && (
        <Sheet title={`Downwind of ${source.label}`} onClose={() => setPicking(false)}>
          <PiecePicker
            pieces={others.filter(({ id }) => !(id in source.downwind))}
            onPick={(piece) => set(piece, 0)}
          />
        </Sheet>
      )}
    </FieldGroup>
  );
}

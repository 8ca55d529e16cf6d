import type { ComponentChildren, JSX } from 'preact';
import { pieceOfParty, type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { findUnit, type Unit } from '../../../../game/units/unit.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { MOVEMENT } from '../../../../rules/unit/moveModes.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { useSession } from '../../../link/context.ts';
import { PieceRow } from '../../../parts/field/PieceRow.tsx';
import { UnitRow } from '../../../parts/units/UnitRow.tsx';
import { partyLabel } from '../parties.ts';

interface UnitPickProps {
  unit: Unit;
  /** By default, a tap opens its card. */
  onPick?: () => void;
  /** Shown under the row. */
  children?: ComponentChildren;
}

/** A unit's row, in its side's colour. */
export function UnitPick({ unit, onPick, children }: UnitPickProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const side = findUnit(view, unit.id)?.side;
  return (
    <div class="attack-pick" style={side && sideStyle(side)}>
      <UnitRow table={view} unit={unit} to={onPick ?? session.path(`units/${unit.id}`)} />
      {children}
    </div>
  );
}

interface PaperPickProps {
  title: string;
  /** What has been typed in about it before. */
  facts?: PaperUnit;
  onPick: () => void;
}

export function PaperPick({ title, facts = {}, onPick }: PaperPickProps): JSX.Element {
  const { tmm, moved } = facts;
  const known = [tmm !== undefined && `TMM ${tmm}`, moved && MOVEMENT.rows[moved].label].filter(Boolean);
  return (
    <div class="attack-pick">
      <MenuItem
        icon="edit"
        title={title}
        hint={`On paper: ${known.join(', ') || 'type in its numbers'}`}
        to={onPick}
      />
    </div>
  );
}

export function PiecePick({ piece, onPick }: { piece: FieldPiece; onPick?: () => void }): JSX.Element {
  return (
    <div class="attack-pick">
      <PieceRow piece={piece} onPick={onPick} />
    </div>
  );
}

/** One end of an attack, as a row to tap. */
export function PartyPick({ party, onPick }: { party: TargetParty; onPick: () => void }): JSX.Element {
  const { view } = useSession();
  const piece = pieceOfParty(view, party);
  if (piece) return <PiecePick piece={piece} onPick={onPick} />;
  const unit = unitOfParty(view, party);
  return unit ? (
    <UnitPick unit={unit} onPick={onPick} />
  ) : (
    <PaperPick
      title={partyLabel(view, party) ?? ''}
      facts={'paper' in party ? party.paper : undefined}
      onPick={onPick}
    />
  );
}

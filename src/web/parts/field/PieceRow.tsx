import type { JSX } from 'preact';
import { findSide } from '../../../game/engine/lookup.ts';
import { type FieldPiece, isAlight } from '../../../game/field/field.ts';
import { factorText } from '../../../game/field/ground.ts';
import { classes } from '../../kit/classes.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { useSession } from '../../link/context.ts';
import { Hex } from '../roster/marks.tsx';
import { isDestroyed } from './selectors.ts';
import { stateText } from './wording.ts';
import './field.css';

/** A piece with what is left of it. Without `onPick` it is only to be read. */
export function PieceRow({ piece, onPick }: { piece: FieldPiece; onPick?: () => void }): JSX.Element {
  const side = findSide(useSession().view, piece.sideId ?? '');
  const { tf, start, objective } = piece;
  const whole = Math.max(start.tf ?? 0, tf ?? 0);
  const content = (
    <>
      <span class="two-lines">
        <strong class="piece-name">
          {side && <Hex side={side} />} <bdi>{piece.label}</bdi>
        </strong>{' '}
        <span class="hint">{[stateText(piece), side?.name].filter(Boolean).join(' · ')}</span>
      </span>{' '}
      {isAlight(piece) && <Icon name="field" />}
      {(tf !== 0 || piece.terrain === null) && <span class="figure">{factorText(piece)}</span>}
      {objective && whole > 0 && <span class="piece-bar" style={{ '--left': (tf ?? 0) / whole }} />}
    </>
  );
  const look = { class: classes('piece-row', isDestroyed(piece) && 'gone'), style: side && sideStyle(side) };
  return onPick ? (
    <button type="button" {...look} onClick={onPick}>
      {content}
    </button>
  ) : (
    <div {...look}>{content}</div>
  );
}

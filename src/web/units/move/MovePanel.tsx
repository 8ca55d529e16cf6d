import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../../../game/lookup.ts';
import { type Piece, piecesOf } from '../../../game/units/pieces.ts';
import { modesOf, statusNow } from '../../../game/units/status.ts';
import type { TurnView } from '../../../game/view.ts';
import { MOVEMENT, type MoveMode } from '../../../rules/movement/modes.ts';
import { Button } from '../../kit/Button.tsx';
import { sideStyle } from '../../kit/color.ts';
import { useSession } from '../../session/context.ts';
import { beginTurn } from '../../turn/beginTurn.ts';
import { UnitRow } from '../UnitRow.tsx';
import { pieceLabel } from '../wording.ts';
import { MoveEditor } from './MoveEditor.tsx';
import { lanceMoves } from './moves.ts';
import { unitsAsMarked } from './unsent.ts';

const USUAL_MODES: readonly MoveMode[] = ['still', 'ground', 'sprint', 'jump'];
/** Beyond this, single units are picked by their tags alone. */
const MOST_NAMES = 6;

function PieceMoves({ piece, turn }: { piece: Piece; turn: TurnView }): JSX.Element {
  const session = useSession();
  const { round, settings } = session.view;
  const { rules } = settings;
  const [editingId, edit] = useState<string | null>(null);
  const { units } = piece;
  const editing = units.find(({ id }) => id === editingId);
  const offered = units.flatMap((unit) => modesOf(statusNow(unit, rules)));
  const isMarked = (mode: MoveMode): boolean =>
    lanceMoves(units, mode, rules).every(({ unitId, move }) =>
      units.some((unit) => unit.id === unitId && unit.move?.mode === move.mode),
    );
  const open = (unitId: string): void => {
    beginTurn(session, turn);
    edit(unitId);
  };
  const mark = (mode: MoveMode): void => {
    beginTurn(session, turn);
    if (!isMarked(mode))
      void session.send({ type: 'markMoves', round, moves: lanceMoves(units, mode, rules) });
  };
  return (
    <>
      <fieldset class="move-modes" aria-label={`How ${pieceLabel(piece)} moved`}>
        {USUAL_MODES.filter((mode) => offered.includes(mode)).map((mode) => (
          <Button key={mode} pressed={isMarked(mode)} onClick={() => mark(mode)}>
            {MOVEMENT.rows[mode].label}
          </Button>
        ))}
      </fieldset>
      <div class="menu">
        {units.map((unit) => (
          <UnitRow key={unit.id} unit={unit} rules={rules} to={() => open(unit.id)} />
        ))}
      </div>
      <p class="hint">Optional. Tap a unit for an exception, water or a Charge.</p>
      {editing && <MoveEditor unit={editing} onClose={() => edit(null)} />}
    </>
  );
}

/** Under a card player's Movement turn: which lance moved, and how. */
export function MovePanel({ turn }: { turn: TurnView }): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const { side, player } = placeOf(view, turn.playerId);
  const pieces = piecesOf({ settings: view.settings, units: unitsAsMarked(session) }, player);
  const next = pieces.find(({ toMove }) => toMove);
  // The choice stays put once it is marked, since its exceptions come next.
  const [pickedId, pick] = useState(next?.id);
  const picked = pieces.find(({ id }) => id === pickedId) ?? pieces[0];
  if (!picked) return null;
  const byTag = view.settings.moveBy === 'unit' && pieces.length > MOST_NAMES;
  return (
    <section
      class="panel stack tight move-panel"
      style={sideStyle(side)}
      aria-label={`${player.name}'s moves`}
    >
      <fieldset class="move-pieces" aria-label={`Which ${view.settings.moveBy}`}>
        {pieces.map((piece) => {
          const state = piece.canMove ? 'moved' : 'immobile';
          return (
            <Button
              key={piece.id}
              icon={piece.toMove ? undefined : piece.canMove ? 'check' : 'close'}
              label={piece.toMove ? pieceLabel(piece) : `${pieceLabel(piece)}, ${state}`}
              pressed={piece === picked}
              onClick={() => pick(piece.id)}
            >
              <bdi>{byTag ? piece.units[0]?.tag : pieceLabel(piece)}</bdi>
            </Button>
          );
        })}
      </fieldset>
      <PieceMoves key={picked.id} piece={picked} turn={turn} />
    </section>
  );
}

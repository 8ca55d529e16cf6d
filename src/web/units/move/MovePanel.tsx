import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../../../game/engine/lookup.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import { type Mover, moversOf } from '../../../game/units/movers.ts';
import type { MoveMode } from '../../../rules/unit/moveModes.ts';
import { Button } from '../../kit/Button.tsx';
import { classes } from '../../kit/classes.ts';
import { sideStyle } from '../../kit/color.ts';
import { useHeld } from '../../kit/useHeld.ts';
import { useSession } from '../../session/context.ts';
import { stageOf } from '../../session/mine.ts';
import { beginTurn } from '../../turn/beginTurn.ts';
import { UnitRow } from '../UnitRow.tsx';
import { pieceLabel } from '../wording.ts';
import { ModeButtons } from './ModeButtons.tsx';
import { MoveEditor } from './MoveEditor.tsx';
import { isMarked, lanceMoves } from './moves.ts';
import { marksPassTheTurn, turnEndedBy } from './passing.ts';
import { unitsAsMarked } from './unsent.ts';

/** Up to this many single units are all on show. More are picked by their tags. */
const MOST_LISTED = 6;

interface PiecesProps {
  pieces: readonly Mover[];
  modes: (piece: Mover) => JSX.Element;
  rows: (piece: Mover) => JSX.Element[];
}

/** Every unit with its own modes. Those that had moved before this turn go last, out of the way. */
function Listed({ pieces, modes, rows }: PiecesProps): JSX.Element {
  const [earlierIds] = useState(() => pieces.filter(({ toMove }) => !toMove).map(({ id }) => id));
  const isOver = ({ id, toMove }: Mover): boolean => !toMove && earlierIds.includes(id);
  return (
    <ul class="move-list">
      {pieces
        .toSorted((a, b) => Number(isOver(a)) - Number(isOver(b)))
        .map((piece) => (
          <li key={piece.id} class={classes(isOver(piece) && 'moved')}>
            {rows(piece)}
            {!isOver(piece) && modes(piece)}
          </li>
        ))}
    </ul>
  );
}

/** One lance at a time, or one of many units. */
function Picked({ pieces, modes, rows }: PiecesProps): JSX.Element | null {
  const { moveBy } = useSession().view.settings;
  // The choice stays put once it is marked, since its exceptions come next.
  const [pickedId, pick] = useState(pieces.find(({ toMove }) => toMove)?.id);
  const picked = pieces.find(({ id }) => id === pickedId) ?? pieces[0];
  if (!picked) return null;
  return (
    <>
      <fieldset class="move-pieces" aria-label={`Which ${moveBy}`}>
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
              <bdi>{moveBy === 'unit' ? piece.units[0]?.tag : pieceLabel(piece)}</bdi>
            </Button>
          );
        })}
      </fieldset>
      {modes(picked)}
      <div class="menu">{rows(picked)}</div>
    </>
  );
}

/** Under a card player's Movement turn: what moved, and how. */
export function MovePanel({ turn }: { turn: TurnView }): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const { round, settings } = view;
  const { rules, moveBy } = settings;
  const { side, player } = placeOf(view, turn.playerId);
  const [editingId, edit] = useState<string | null>(null);
  const pieces = moversOf({ settings, units: unitsAsMarked(session) }, player);
  const passesOn = marksPassTheTurn(session);
  const settling = useHeld(turn.id);
  const held = passesOn && (settling || stageOf(session, turn) === 'closing');
  if (pieces.length === 0) return null;

  const begin = (pieceId: string): void => {
    if (!turnEndedBy(session, pieceId)) beginTurn(session, turn);
  };
  const mark = ({ id, units }: Mover, mode: MoveMode): void => {
    begin(id);
    if (isMarked(units, mode, rules)) return;
    void session.send({
      type: 'markMoves',
      round,
      moves: lanceMoves(units, mode, rules),
      turnId: turnEndedBy(session, id),
    });
  };
  const open = (piece: Mover, unitId: string): void => {
    if (held) return;
    begin(piece.id);
    edit(unitId);
  };
  const editing = pieces.flatMap(({ units }) => units).find(({ id }) => id === editingId);
  const Pieces = moveBy === 'unit' && pieces.length <= MOST_LISTED ? Listed : Picked;
  return (
    <section
      class="panel stack tight move-panel"
      style={sideStyle(side)}
      aria-label={`${player.name}'s moves`}
    >
      {passesOn && <h2 class="move-prompt">Tap how a unit moved to pass the turn</h2>}
      <Pieces
        pieces={pieces}
        modes={(piece) => <ModeButtons {...{ piece, rules, held }} onMark={(mode) => mark(piece, mode)} />}
        rows={(piece) =>
          piece.units.map((unit) => (
            <UnitRow key={unit.id} moving unit={unit} rules={rules} to={() => open(piece, unit.id)} />
          ))
        }
      />
      <p class="hint">
        {passesOn
          ? "Tap a unit's name for water or a Charge."
          : 'Optional. Tap a unit for an exception, water or a Charge.'}
      </p>
      {editing && <MoveEditor unit={editing} onClose={() => edit(null)} />}
    </section>
  );
}

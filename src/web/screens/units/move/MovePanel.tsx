import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../../../../game/engine/lookup.ts';
import type { TurnView } from '../../../../game/turns/view.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import { type Mover, moversOf } from '../../../../game/units/movers.ts';
import { FLIGHT_NOTES } from '../../../../rules/aerospace/notes.ts';
import type { Altitude } from '../../../../rules/unit/altitude.ts';
import type { MoveMode } from '../../../../rules/unit/moveModes.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useHeld } from '../../../kit/buttons/useHeld.ts';
import { classes } from '../../../kit/classes.ts';
import { sideStyle } from '../../../kit/display/color.ts';
import { useSession } from '../../../link/context.ts';
import { stageOf } from '../../../link/mine.ts';
import { beginTurn } from '../../../parts/turns/actions.ts';
import { underCarriers } from '../../../parts/units/carrying.ts';
import { flightMoves, hasMode, lanceMoves, moversAtStage } from '../../../parts/units/moves.ts';
import { UnitRow } from '../../../parts/units/UnitRow.tsx';
import { moverLabel } from '../../../parts/units/wording.ts';
import { marksPassTheTurn, turnEndedBy, unitsAsMarked } from '../marking.ts';
import { Transfer } from '../transport/Transfer.tsx';
import { AltitudeButtons, ModeButtons } from './ModeButtons.tsx';
import { MoveEditor } from './MoveEditor.tsx';

/** Up to this many single units are all on show. More are picked by their tags. */
const MOST_LISTED = 6;

interface MoversProps {
  movers: readonly Mover[];
  modes: (mover: Mover) => JSX.Element;
  rows: (mover: Mover) => JSX.Element[];
}

/** Every unit with its own modes. Those that had moved before this turn go last, out of the way. */
function Listed({ movers, modes, rows }: MoversProps): JSX.Element {
  const [earlierIds] = useState(() => movers.filter(({ toMove }) => !toMove).map(({ id }) => id));
  const isOver = ({ id, toMove }: Mover): boolean => !toMove && earlierIds.includes(id);
  return (
    <ul class="move-list">
      {movers
        .toSorted((a, b) => Number(isOver(a)) - Number(isOver(b)))
        .map((mover) => (
          <li key={mover.id} class={classes(isOver(mover) && 'moved')}>
            {rows(mover)}
            {!isOver(mover) && modes(mover)}
          </li>
        ))}
    </ul>
  );
}

/** One lance at a time, or one of many units. */
function Picked({ movers, modes, rows }: MoversProps): JSX.Element | null {
  const { moveBy } = useSession().view.settings;
  // The lance stays selected after its move is marked, since some of its units may have moved differently.
  const [pickedId, pick] = useState(movers.find(({ toMove }) => toMove)?.id);
  const picked = movers.find(({ id }) => id === pickedId) ?? movers[0];
  if (!picked) return null;
  return (
    <>
      <fieldset class="move-rows" aria-label={`Which ${moveBy}`}>
        {movers.map((mover) => {
          const state = mover.canMove || mover.units.some(({ transfer }) => transfer) ? 'moved' : 'immobile';
          return (
            <Button
              key={mover.id}
              icon={mover.toMove ? undefined : state === 'moved' ? 'check' : 'close'}
              label={mover.toMove ? moverLabel(mover) : `${moverLabel(mover)}, ${state}`}
              pressed={mover === picked}
              onClick={() => pick(mover.id)}
            >
              <bdi>{moveBy === 'unit' ? mover.units[0]?.tag : moverLabel(mover)}</bdi>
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
  const { moveBy } = settings;
  const { side, player } = placeOf(view, turn.playerId);
  const [editingId, edit] = useState<string | null>(null);
  const table = { settings, units: unitsAsMarked(session) };
  // Passengers are listed under their carriers.
  const movers = moversAtStage(moversOf(table, player), Boolean(view.airMoves)).filter(({ units }) =>
    units.some(({ aboard }) => !aboard),
  );
  const passesOn = marksPassTheTurn(session);
  const settling = useHeld(turn.id);
  const held = passesOn && (settling || stageOf(session, turn) === 'closing');
  if (movers.length === 0) return null;

  const begin = (moverId: string): void => {
    if (!turnEndedBy(session, moverId)) beginTurn(session, turn);
  };
  const mark = ({ id, units }: Mover, mode: MoveMode): void => {
    begin(id);
    if (hasMode(table, units, mode)) return;
    void session.send({
      type: 'markMoves',
      round,
      moves: lanceMoves(table, units, mode),
      turnId: turnEndedBy(session, id),
    });
  };
  const fly = ({ id, units }: Mover, altitude: Altitude): void => {
    begin(id);
    void session.send({
      type: 'markMoves',
      round,
      moves: flightMoves(table, units, altitude),
      turnId: turnEndedBy(session, id),
    });
  };
  const inAir = movers.every(({ units }) => units.every(fliesOnThrust));
  const groundHint = passesOn
    ? "Tap a unit's name for water or a Charge."
    : 'Optional. Tap a unit for an exception, water or a Charge.';
  const open = (mover: Mover, unitId: string): void => {
    if (held) return;
    begin(mover.id);
    edit(unitId);
  };
  const editing = movers.flatMap(({ units }) => units).find(({ id }) => id === editingId);
  const Movers = moveBy === 'unit' && movers.length <= MOST_LISTED ? Listed : Picked;
  return (
    <section
      class="panel stack tight move-panel"
      style={sideStyle(side)}
      aria-label={`${player.name}'s moves`}
    >
      {passesOn && <h2 class="move-prompt">Tap how a unit moved to pass the turn</h2>}
      <Movers
        key={inAir}
        movers={movers}
        modes={(mover) =>
          inAir ? (
            <AltitudeButtons {...{ mover, table, held }} onMark={(altitude) => fly(mover, altitude)} />
          ) : (
            <ModeButtons {...{ mover, table, held }} onMark={(mode) => mark(mover, mode)} />
          )
        }
        rows={(mover) =>
          underCarriers(table, mover.units).map(({ unit, nested }) => (
            <div key={unit.id}>
              <UnitRow
                moving
                {...{ table, unit, nested }}
                to={nested ? session.path(`units/${unit.id}`) : () => open(mover, unit.id)}
              />
              <Transfer unit={unit} held={held} onBegin={() => begin(mover.id)} />
            </div>
          ))
        }
      />
      <p class="hint">
        {inAir ? `${FLIGHT_NOTES.rows.path} Tap a unit for its own altitude, or to land.` : groundHint}
      </p>
      {editing && <MoveEditor unit={editing} onClose={() => edit(null)} />}
    </section>
  );
}

/** Who has been marked for this round's End Phase. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import type { Command } from '../../../../game/concerns.ts';
import { paperLabel } from '../../../../game/damage/party.ts';
import { findPlayer } from '../../../../game/engine/lookup.ts';
import { mayPlay } from '../../../../game/engine/rights.ts';
import { labelOf } from '../../../../game/field/fires.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { findUnit, unitLabel } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { PATH_LABELS } from '../../../parts/field/exposure.tsx';
import { threatensUnits } from '../../../parts/field/selectors.ts';
import { Hex } from '../../../parts/roster/marks.tsx';
import { InFireSheet } from './InFireSheet.tsx';

export interface Marked {
  id: string;
  side: SideView | undefined;
  name: string;
  doing: string;
  /** Without one, only undoing its cause takes it back. */
  takeBack?: Command;
}

export function crewsOf(view: View): Marked[] {
  return Object.entries(view.field.crews).map(([id, { pieceId, playerId, unitId, kind, units }]) => ({
    id,
    side: findPlayer(view, playerId)?.side,
    name: unitId ? labelOf(view, unitId) : count(units, kind === 'ff' ? 'FF unit' : 'infantry unit'),
    doing: `Fighting the fire on ${view.field.pieces[pieceId]?.label ?? 'a piece that is gone'}`,
    takeBack: { type: 'removeFromField', itemId: id },
  }));
}

export function unitsInFireOf(view: View): Marked[] {
  const { round, field } = view;
  if (field.settled.round >= round) return [];
  const cards = Object.values(view.units).flatMap((unit): Marked[] => {
    if (!unit.move?.inFire && !unit.combat?.engulfed) return [];
    const named = { id: unit.id, side: findUnit(view, unit.id)?.side, name: unitLabel(unit) };
    if (!unit.move?.inFire || unit.combat?.engulfed) return [{ ...named, doing: 'Under an inferno round' }];
    const { inFire, ...move } = unit.move;
    const takeBack: Command = { type: 'markMoves', round, moves: [{ unitId: unit.id, move }] };
    return [{ ...named, doing: `${PATH_LABELS[inFire.path]} fire`, takeBack }];
  });
  const paper = Object.entries(field.inFire).map(([id, { playerId, name, path }]): Marked => {
    const owner = findPlayer(view, playerId);
    return {
      id,
      side: owner?.side,
      name: owner ? paperLabel(owner.player.name, name) : name,
      doing: `${PATH_LABELS[path]} fire`,
      takeBack: { type: 'removeFromField', itemId: id },
    };
  });
  return [...cards, ...paper];
}

export function MarkedList({ entries }: { entries: readonly Marked[] }): JSX.Element | null {
  const session = useSession();
  if (entries.length === 0) return null;
  return (
    <ul class="stack tight">
      {entries.map(({ id, side, name, doing, takeBack }) => (
        <li key={id} class="row">
          {side && <Hex side={side} />}
          <TwoLines title={<bdi>{name}</bdi>} hint={doing} />
          {takeBack && maySend(session.who, 'removeFromField', { sideId: side?.id ?? '' }) && (
            <Button
              kind="quiet"
              icon="close"
              label={`Take back: ${name}`}
              onClick={() => session.send(takeBack)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function MarkInFire(): JSX.Element | null {
  const { view, who } = useSession();
  const [open, setOpen] = useState(false);
  if (!mayPlay(who) || !threatensUnits(view)) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Unit in fire</Button>
      {open && <InFireSheet onClose={() => setOpen(false)} />}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { Crew, FieldPiece } from '../../../game/field/field.ts';
import { unitsFighting } from '../../../game/field/fires.ts';
import { keepsPaper } from '../../../game/units/cardsOrPaper.ts';
import { standingUnits } from '../../../game/units/status.ts';
import { unitLabel } from '../../../game/units/unit.ts';
import { withChance } from '../../../rules/dice.ts';
import { FIRE_NOTES } from '../../../rules/fire/field.ts';
import { crewKindOf, firefightingNumber } from '../../../rules/fire/units.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Choice, StepperField } from '../../kit/forms/fields.tsx';
import type { Closable } from '../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../link/context.ts';
import { WorkingDisplay } from '../dice/WorkingDisplay.tsx';
import { useActor } from './useActor.tsx';

type Props = Closable & { piece: FieldPiece };

function PaperCrew({ piece, playerId, onClose }: Props & { playerId: string }): JSX.Element {
  const { round, field } = useSession().view;
  const finish = useFinish(onClose);
  const [kind, setKind] = useState<Crew['kind']>('infantry');
  const [units, setUnits] = useState(1);
  const atWork = unitsFighting({ field }, piece.id, kind);
  const number = firefightingNumber({ kind, units: atWork + units, earlierRounds: piece.fire?.foughtRounds });
  return (
    <>
      <Choice<Crew['kind']>
        label="On paper"
        hint={FIRE_NOTES.rows[kind]}
        options={[
          { value: 'infantry', label: 'Infantry' },
          { value: 'ff', label: 'FF' },
        ]}
        value={kind}
        onChange={setKind}
      />
      <StepperField label="Units" value={units} min={1} max={LIMITS.lancesPerPlayer} onChange={setUnits} />
      <WorkingDisplay small label="In the End Phase" value={withChance(number)} />
      <Button
        kind="primary"
        onClick={() =>
          finish({ type: 'fightFire', round, pieceId: piece.id, crew: { playerId, kind, units } })
        }
      >
        Set them to work
      </Button>
    </>
  );
}

/** Puts units to work on a fire. Their roll comes in the End Phase. */
export function FightFire({ piece, playerId, onClose }: Props & { playerId?: string }): JSX.Element {
  const { view } = useSession();
  const finish = useFinish(onClose);
  const [player, whose] = useActor(playerId);
  const busy = Object.values(view.field.crews).map(({ unitId }) => unitId);
  const able = standingUnits(view, player?.force ?? []).filter(
    ({ id, card }) => crewKindOf(card) && !busy.includes(id),
  );
  return (
    <>
      {whose}
      {able.map((unit) => (
        <Button
          key={unit.id}
          onClick={() =>
            finish({ type: 'fightFire', round: view.round, pieceId: piece.id, crew: { unitId: unit.id } })
          }
        >
          Send <bdi>{unitLabel(unit)}</bdi>
        </Button>
      ))}
      {player && keepsPaper(player) ? (
        <PaperCrew piece={piece} playerId={player.id} onClose={onClose} />
      ) : (
        <p class="hint">
          {able.length > 0 ? 'The roll comes in the End Phase.' : 'No infantry or FF unit is free.'}
        </p>
      )}
    </>
  );
}

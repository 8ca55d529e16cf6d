import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { Stepper } from '../../../kit/forms/fields.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { SideTag } from '../../../parts/roster/marks.tsx';

const STEPS = [1, 10, 100];

export function ScoreKeeper(): JSX.Element {
  const session = useSession();
  const { view, outbox } = session;
  const [step, setStep] = useState(1);
  return (
    <>
      {view.sides.map((side) => {
        const unsent = outbox.pending('changeVictoryPoints').filter(({ sideId }) => sideId === side.id);
        const points = unsent.reduce((sum, { by }) => sum + by, view.field.victoryPoints[side.id] ?? 0);
        return (
          <div key={side.id} class="row">
            <p class="grow">
              <SideTag side={side} />
            </p>
            <Stepper
              label={`${side.name}'s victory points`}
              value={points}
              unsent={unsent.length > 0}
              min={step - LIMITS.victoryPoints}
              max={LIMITS.victoryPoints - step}
              onChange={(to) =>
                session.send({
                  type: 'changeVictoryPoints',
                  sideId: side.id,
                  by: (to - points) * step,
                })
              }
            />
          </div>
        );
      })}
      <Scale label="A tap counts" values={STEPS} value={step} onChange={setStep} />
    </>
  );
}

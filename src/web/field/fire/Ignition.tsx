import type { JSX } from 'preact';
import type { IgnitionNumber } from '../../../rules/fire/ignition.ts';
import type { Ruling } from '../../../rules/working.ts';
import { Button } from '../../kit/Button.tsx';
import { onTwoDice, TWO_DICE } from '../../kit/dice.ts';
import { WorkingDisplay } from '../../kit/WorkingDisplay.tsx';
import { useSession } from '../../session/context.ts';
import type { Prospect } from '../selectors.ts';
import { forecastText } from '../wording.ts';
import { Forecast } from './Forecast.tsx';

interface IgnitionProps {
  /** As it stands once the shot has done its damage. */
  piece: Prospect;
  number: Ruling<IgnitionNumber>;
  onOverride: (total: number | undefined) => void;
}

/** What it takes to light a piece, and what would come of it. */
export function Ignition({ piece, number, onOverride }: IgnitionProps): JSX.Element {
  const { view } = useSession();
  const forecast = number.allowed && forecastText(view, { ...piece, fire: null });
  return (
    <>
      {number.allowed && number.automatic ? (
        <p>
          <strong>Inferno needs no roll,</strong> and makes heavy smoke.
        </p>
      ) : (
        <WorkingDisplay
          small
          label="Ignition"
          value={number}
          onOverride={(total) => onOverride(onTwoDice(total))}
        />
      )}
      {!number.allowed && number.code === 'tooHard' && (
        <Button onClick={() => onOverride(TWO_DICE.most)}>Allow a roll all the same</Button>
      )}
      {forecast && <Forecast text={forecast} />}
    </>
  );
}

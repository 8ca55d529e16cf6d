import type { JSX } from 'preact';
import type { IgnitionNumber } from '../../../rules/fire/ignition.ts';
import type { Ruling } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useSession } from '../../link/context.ts';
import { onTwoDice, TWO_DICE } from '../dice/dice.ts';
import { WorkingDisplay } from '../dice/WorkingDisplay.tsx';
import type { PieceOrNew } from './selectors.ts';
import type { ForecastText } from './wording.ts';
import { forecastText } from './wording.ts';
import './field.css';

interface IgnitionProps {
  /** As it stands once the shot has done its damage. */
  piece: PieceOrNew;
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

/** How long a fire and its smoke will last. */
export function Forecast({ text }: { text: ForecastText }): JSX.Element {
  return (
    <p class="forecast">
      {text.burning} {text.smoke}
    </p>
  );
}

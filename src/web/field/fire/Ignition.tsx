import type { JSX } from 'preact';
import type { IgnitionNumber } from '../../../rules/fire/ignition.ts';
import type { Ruling } from '../../../rules/working.ts';
import { Button } from '../../kit/Button.tsx';
import { WorkingDisplay } from '../../kit/WorkingDisplay.tsx';
import { useSession } from '../../session/context.ts';
import type { Prospect } from '../selectors.ts';
import { forecastText } from '../wording.ts';
import '../field.css';

const [LEAST, MOST] = [2, 12];

/** A number that the table sets is one that 2D6 can come to. */
export function onTwoDice(total: number | undefined): number | undefined {
  return total === undefined ? undefined : Math.min(MOST, Math.max(LEAST, total));
}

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
        <Button onClick={() => onOverride(MOST)}>Allow a roll all the same</Button>
      )}
      {forecast && (
        <p class="forecast">
          {forecast.burning} {forecast.smoke}
        </p>
      )}
    </>
  );
}

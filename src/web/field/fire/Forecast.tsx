import type { JSX } from 'preact';
import type { ForecastText } from '../wording.ts';
import '../field.css';

/** How long a fire and its smoke will last. */
export function Forecast({ text }: { text: ForecastText }): JSX.Element {
  return (
    <p class="forecast">
      {text.burning} {text.smoke}
    </p>
  );
}

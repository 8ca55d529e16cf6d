import type { ComponentChildren, JSX } from 'preact';
import { sideStyle } from '../../kit/display/color.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import type { Outcome } from './outcome.ts';
import './ending.css';

/** The winner, the score with its parts, and the unit and the moment of the battle. `children` close it. */
export function Ending({
  outcome,
  children,
}: {
  outcome: Outcome;
  children?: ComponentChildren;
}): JSX.Element {
  const { winner, headline, text, scenario, tally, scores, highlights } = outcome;
  return (
    <section class="panel ending" aria-label="The result">
      <header style={winner && sideStyle(winner)}>
        {scenario && <p class="eyebrow">{scenario}</p>}
        <h2>{headline}</h2>
        {scores.length === 2 && <p class="ending-tally">{tally}</p>}
        <p>{text}</p>
      </header>
      {scores.length > 0 && (
        <ul class="ending-scores" aria-label="Score">
          {scores.map(({ side, total, parts, conceded }) => (
            <li key={side.id}>
              <h3 class="row">
                <Hex side={side} />
                <span class="grow">
                  <bdi>{side.name}</bdi> {conceded && <span class="hint">conceded</span>}
                </span>
                {total}
              </h3>
              {parts.map(({ objectiveId, label, value }) => (
                <p key={objectiveId} class="row muted">
                  <span class="grow">{label}</span> {value}
                </p>
              ))}
            </li>
          ))}
        </ul>
      )}
      {highlights.length > 0 && (
        <ul class="ending-highlights">
          {highlights.map(({ heading, title, detail, side }) => (
            <li key={heading}>
              <h3 class="eyebrow muted">{heading}</h3>
              <p>
                {side && <Hex side={side} />} <b>{title}</b>
              </p>
              {detail && <p class="muted">{detail}</p>}
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

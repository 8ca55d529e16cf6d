import type { JSX } from 'preact';
import type { Identity } from '../../../game/roster/state.ts';
import type { Working } from '../../../rules/working.ts';
import { SideTag } from '../roster/marks.tsx';
import './score.css';

/** Every part, only those that have scored, or none. */
export type ScoreDetail = 'all' | 'scored' | 'totals';

interface ScorePartsProps {
  sides: readonly (Identity & { id: string })[];
  /** By side. */
  scores: Readonly<Record<string, Pick<Working, 'parts' | 'total'>>>;
  detail?: ScoreDetail;
}

function pointsText(points: number): string {
  return String(points).replace('-', '−');
}

/** Each side's victory points over the parts that add up to them. It needs no session, and takes the size of the text around it. */
export function ScoreParts({ sides, scores, detail = 'all' }: ScorePartsProps): JSX.Element {
  return (
    <ul class="score-parts" aria-label="Victory points">
      {sides.map((side) => {
        const { total = 0, parts = [] } = scores[side.id] ?? {};
        return (
          <li key={side.id}>
            <p class="score-total">
              <SideTag side={side} /> <span class="figure">{pointsText(total)} VP</span>
            </p>
            {parts
              .filter(({ value }) => detail === 'all' || (detail === 'scored' && value !== 0))
              .map(({ label, value }, index) => (
                <p key={index} class="score-part">
                  <bdi>{label}</bdi> <b class="figure">{pointsText(value)}</b>
                </p>
              ))}
          </li>
        );
      })}
    </ul>
  );
}

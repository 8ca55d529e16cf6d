import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { span } from '../../../kit/lists.ts';
import { fitText } from './fitText.ts';
import { PrintedCard } from './PrintedCard.tsx';
import { CARDS_ACROSS, type CardRow } from './pages.ts';

const CARD_MM = { width: 88, height: 63 };
/** A mark stops short of the cards, so that none of it is left on them. */
const MARK_MM = { gap: 0.5, length: 3 };

/** Marks in the margins, in line with every edge. Neighbouring cards share one cut. */
function CutMarks({ rows }: { rows: number }): JSX.Element {
  const { gap, length } = MARK_MM;
  const [width, height] = [CARDS_ACROSS * CARD_MM.width, rows * CARD_MM.height];
  const marks = [
    ...span(0, CARDS_ACROSS)
      .map((at) => at * CARD_MM.width)
      .map((x) => `M${x} ${-gap}v${-length}M${x} ${height + gap}v${length}`),
    ...span(0, rows)
      .map((at) => at * CARD_MM.height)
      .map((y) => `M${-gap} ${y}h${-length}M${width + gap} ${y}h${length}`),
  ];
  return (
    <svg class="print-cuts" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={marks.join('')} />
    </svg>
  );
}

export function CardPages({ title, pages }: { title: string; pages: CardRow[][] }): JSX.Element {
  const root = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (root.current && fitText(root.current));
    refit();
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  });
  return (
    <div ref={root} class="print-pages">
      {pages.map((rows, number) => (
        <section key={number} class="print-page">
          <div class="print-page-head">
            <h2>
              <bdi>{title}</bdi>: {[...new Set(rows.map(({ lance }) => lance.name))].join(', ')}
            </h2>
            <span>
              Cards {number + 1} of {pages.length} · 88 × 63 mm at 100%
            </span>
          </div>
          <div class="print-grid">
            {rows.map(({ lance, units }, row) => (
              <div key={row} class="print-row">
                {units.map((unit, at) => (
                  <PrintedCard key={at} unit={unit} lance={lance} />
                ))}
              </div>
            ))}
            <CutMarks rows={rows.length} />
          </div>
        </section>
      ))}
    </div>
  );
}

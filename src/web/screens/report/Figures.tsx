import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { formatFigure, type ReportRow, type ReportTable } from './tables.ts';
import './report.css';

export function RowName({ row }: { row: ReportRow }): JSX.Element {
  return (
    <>
      {row.side && <Hex side={row.side} />} <bdi>{row.name}</bdi>
    </>
  );
}

export function Figures({ table }: { table: ReportTable }): JSX.Element | null {
  const { title, headings, rows } = table;
  if (rows.length === 0) return null;
  return (
    <table class={classes('figures', headings.length > 5 && !table.byRound && 'folding')} aria-label={title}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key}>
            <th scope="row">
              <RowName row={row} />
            </th>
            {headings.slice(1).map((heading, index) => (
              <td key={heading}>{formatFigure(row.figures[index] ?? null)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Panel({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel stack report-panel" aria-label={title}>
      <div>
        <h2>{title}</h2>
        {hint && <p class="hint">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

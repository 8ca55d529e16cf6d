import type { JSX } from 'preact';
import { pagesText } from '../../../rules/pages.ts';
import { classes } from '../../kit/classes.ts';
import type { Row, Section } from './topic.ts';

function Rows({ head, rows }: { head?: readonly string[]; rows: readonly Row[] }): JSX.Element {
  const columns = Math.max(...rows.map(({ cells = [] }) => cells.length));
  const byRoll = head?.[0] === '2D6';
  return (
    <table class={classes(byRoll && 'by-roll')}>
      {head && (
        <thead>
          <tr>
            {head.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ label, text, cells = [] }, line) => (
          <tr key={line}>
            <th scope="row" colSpan={1 + columns - cells.length}>
              {label} {text && <span>{text}</span>}
            </th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SectionPanel({ title, pages, Figure, head, rows = [], notes = [] }: Section): JSX.Element {
  return (
    <section class="panel rule-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {pages && <p class="hint">{pagesText(pages)}</p>}
      </header>
      {Figure && <Figure />}
      {rows.length > 0 && <Rows head={head} rows={rows} />}
      {notes.map((note) => (
        <p key={note} class="rule-note">
          {note}
        </p>
      ))}
    </section>
  );
}

export function Sections({ sections }: { sections: readonly Section[] }): JSX.Element {
  return (
    <div class="rule-sections">
      {sections.map((section) => (
        <SectionPanel key={section.title} {...section} />
      ))}
    </div>
  );
}

export function RulebookGoverns(): JSX.Element {
  return (
    <p class="hint">
      A summary in our own words: the rulebook governs. Pages are those of Alpha Strike: Commander's Edition,
      and may be off by one between printings.
    </p>
  );
}

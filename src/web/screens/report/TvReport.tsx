import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { useSession } from '../../link/context.ts';
import { ConnectionBadge } from '../../parts/status/status.tsx';
import { Ending } from './Ending.tsx';
import { summaryOf } from './exports.ts';
import { outcomeOf } from './outcome.ts';
import { panelsOf } from './panels.tsx';
import { useReport } from './useReport.ts';
import '../tv/tv.css';

const PANELS_A_PAGE = 2;
const PAGE_MS = 20_000;
const SMALLEST_EM = 0.4;

/** Nobody scrolls a TV, so the report turns its own pages, and each shrinks until it fits. */
export function TvReport(): JSX.Element {
  const { report, problem } = useReport(useSession());
  const [turned, setTurned] = useState(0);
  const box = useRef<HTMLDivElement | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setTurned(turned + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turned]);
  // A result that is corrected is shown at once.
  useEffect(() => setTurned(0), [report?.ending?.headline]);
  useLayoutEffect(() => {
    const page = box.current;
    for (let em = 1; page && em >= SMALLEST_EM; em -= 0.05) {
      page.style.fontSize = `${em}em`;
      if (page.scrollHeight <= page.clientHeight) break;
    }
  });
  if (!report) return problem ? <Problem text={problem} /> : <p class="hint">Loading the report…</p>;

  const outcome = outcomeOf(report);
  const panels = panelsOf(report);
  const pages = [
    ...(outcome ? [<Ending key="ending" outcome={outcome} />] : []),
    ...panels.flatMap((_, index) =>
      index % PANELS_A_PAGE === 0 ? [panels.slice(index, index + PANELS_A_PAGE)] : [],
    ),
  ];
  const page = turned % pages.length;
  return (
    <div class="report-slides">
      <div class="row">
        <p class="grow">
          {outcome && page > 0 && <b>{outcome.headline}. </b>}
          {summaryOf(report)}
        </p>
        <Button icon="forward" onClick={() => setTurned(turned + 1)}>
          Page {page + 1} of {pages.length}
        </Button>
      </div>
      <div ref={box} class="report-slide">
        {pages[page]}
      </div>
    </div>
  );
}

/** The report on a TV while the game goes on. */
export function TvReportScreen(): JSX.Element {
  const session = useSession();
  return (
    <div class="tv">
      <header class="row tv-heading">
        <h1>Battle report</h1>
        <p class="grow muted one-line" dir="auto">
          {session.view.settings.name}
        </p>
        <ConnectionBadge />
      </header>
      <main class="report-stage">
        <TvReport />
      </main>
      <footer class="row tv-controls">
        <LinkButton href={session.path('tv')}>Back to the turns</LinkButton>
      </footer>
    </div>
  );
}

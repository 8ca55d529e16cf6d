import type { JSX } from 'preact';
import { useSession } from '../session/context.ts';
import { myPlayerIds } from '../session/mine.ts';

/** What this device's players must mark by hand in this round, newest first. */
export function PaperNotices(): JSX.Element | null {
  const session = useSession();
  const mine = myPlayerIds(session);
  const notices = Object.entries(session.view.notices).filter(([, { playerId }]) => mine.includes(playerId));
  if (notices.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="To mark on paper">
      <h2 class="eyebrow muted">To mark on paper</h2>
      <ul class="stack tight" aria-live="polite">
        {notices.toReversed().map(([id, { text }]) => (
          <li key={id} class="banner" dir="auto">
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { JSX } from 'preact';
import type { Notice } from '../../../../game/damage/notices.ts';
import { describeCause, describeMarks } from '../../../../game/damage/notices.ts';
import { toggled } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import { stored } from '../../../platform/storage.ts';
import { myNotices } from './notices.ts';
import '../combat.css';

/** Which unit and why, and under that what to mark. */
function NoticeText({ text, facts }: Pick<Notice, 'text' | 'facts'>): JSX.Element {
  if (facts?.key !== 'toMark') return <span>{text}</span>;
  return (
    <span>
      {`${facts.unit}, ${describeCause(facts.cause)}`}
      <span class="to-mark">
        : <b>{describeMarks(facts.marks)}</b>
      </span>
    </span>
  );
}

/** What this device's players must mark by hand in this round, newest first. They can tick each one off. */
export function PaperNotices(): JSX.Element | null {
  const session = useSession();
  const notices = myNotices(session).filter(({ unitId }) => !unitId);
  if (notices.length === 0) return null;
  const ticked = stored<string[]>(`marked.${session.code}`, []);
  const marked = ticked.value.filter((id) => notices.some((notice) => notice.id === id));
  const left = notices.length - marked.length;
  return (
    <section class="panel stack tight" aria-label="To mark on paper">
      <h2 class="row">
        <span class="grow">To mark on paper</span>
        <span class="hint">{left > 0 ? `${left} to tick off` : 'All marked'}</span>
      </h2>
      <ul class="stack tight" aria-live="polite">
        {notices.map(({ id, text, facts }) => (
          <li key={id}>
            <label class="paper-notice">
              <input
                type="checkbox"
                checked={marked.includes(id)}
                onChange={({ currentTarget }) => ticked.set(toggled(marked, id, currentTarget.checked))}
              />
              <NoticeText text={text} facts={facts} />
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { JSX } from 'preact';
import { describeMarks, describeRubbedOut, describeSubject } from '../../../../game/damage/notices.ts';
import { classes } from '../../../kit/classes.ts';
import { toggled } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { stored } from '../../../platform/storage.ts';
import { myNotices, myRubOuts } from './notices.ts';
import '../combat.css';

/** Enough for the rounds that an undo may go back to. */
const TICKS_KEPT = 300;

interface Task {
  /** Its tick, and the tick of the task that reverses it. */
  tick: string;
  reverse: string;
  /** Which unit and why. */
  subject: string;
  instruction?: string;
  rubOut?: boolean;
}

function tasksOf(session: Session, ticks: readonly string[]): Task[] {
  const rubOuts = myRubOuts(session).map(({ id, subject, marks }) => ({
    tick: `${id} out`,
    reverse: id,
    subject: `Taken back: ${subject}`,
    instruction: `${ticks.includes(id) ? 'Rub' : 'If you marked it, rub'} out ${describeRubbedOut(marks)}.`,
    rubOut: true,
  }));
  const marks = myNotices(session)
    .filter(({ unitId }) => !unitId)
    .map(({ id, text, facts }) => ({
      tick: id,
      reverse: `${id} out`,
      ...(facts?.key === 'toMark'
        ? { subject: describeSubject(facts), instruction: describeMarks(facts.marks) }
        : { subject: text }),
    }));
  return [...rubOuts, ...marks];
}

/** What this device's players must mark or rub out by hand in this round, newest first. They can tick each one off. */
export function PaperNotices(): JSX.Element | null {
  const session = useSession();
  const ticks = stored<string[]>(`marked.${session.code}`, []);
  const tasks = tasksOf(session, ticks.value);
  if (tasks.length === 0) return null;
  const left = tasks.filter(({ tick }) => !ticks.value.includes(tick)).length;
  // The ticks say what is on the paper, so a hit that was rubbed out is to be marked again if Redo brings it back.
  const setTick = ({ tick, reverse, rubOut }: Task, on: boolean): void => {
    ticks.set(toggled(toggled(ticks.value, tick, on), reverse, Boolean(rubOut) && !on).slice(-TICKS_KEPT));
  };
  return (
    <section class="panel stack tight" aria-label="To mark on paper">
      <h2 class="row">
        <span class="grow">To mark on paper</span>
        <span class="hint">{left > 0 ? `${left} to tick off` : 'All marked'}</span>
      </h2>
      <ul class="stack tight" aria-live="polite">
        {tasks.map((task) => (
          <li key={task.tick}>
            <label class={classes('paper-notice', task.rubOut && 'rub-out')}>
              <input
                type="checkbox"
                checked={ticks.value.includes(task.tick)}
                onChange={({ currentTarget }) => setTick(task, currentTarget.checked)}
              />
              <span>
                {task.subject}
                {task.instruction && (
                  <span class="to-mark">
                    : <b>{task.instruction}</b>
                  </span>
                )}
              </span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

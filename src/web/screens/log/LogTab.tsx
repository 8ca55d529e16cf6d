import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../common/words.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import type { LogEntry, UndoPlan } from '../../../game/log.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { formatTimeOfDay } from '../../kit/display/duration.ts';
import { Problem } from '../../kit/forms/fields.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useFinish, useSession } from '../../link/context.ts';
import { useLog } from '../../link/useLog.ts';
import './log.css';

const PAGE_SIZE = 60;

interface Proposal {
  entry: LogEntry;
  plan: UndoPlan;
}

function TakeBack({ entry, plan, onClose }: Proposal & Closable): JSX.Element {
  const finish = useFinish(onClose);
  const held = useHeld('');
  const { seq } = entry;
  const send = (alone: boolean): void =>
    finish(alone ? { type: 'undo', seq } : { type: 'rollBack', seq, through: plan.through });
  return (
    <Sheet title="Take this back?" onClose={onClose}>
      <p>
        <b>{entry.text}</b> <span class="hint">by {entry.by}</span>
      </p>
      {plan.alone && plan.amended.length > 0 && (
        <>
          <p>Later attacks keep their dice, and then read:</p>
          <ul class="bullets hint">
            {plan.amended.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
      {plan.alone && (
        <Button kind="primary" held={held} onClick={() => send(true)}>
          Undo only this
        </Button>
      )}
      {plan.total > 1 && (
        <>
          <p>
            {plan.alone ? 'Or roll' : 'Later play depends on it, so it cannot go alone. You can roll'} back to
            here, which takes back {count(plan.total, 'action')}:
          </p>
          <Button kind={plan.alone ? undefined : 'primary'} held={held} onClick={() => send(false)}>
            Roll back to here
          </Button>
          <ul class="bullets hint">
            {plan.entries.map((gone) => (
              <li key={gone.seq}>{gone.text}</li>
            ))}
            {plan.total > plan.entries.length && <li>and {plan.total - plan.entries.length} before those</li>}
          </ul>
        </>
      )}
    </Sheet>
  );
}

/** Runs of entries from one round. An undo can take the log back into an earlier one. */
function byRound(entries: readonly LogEntry[]): { round: number; entries: LogEntry[] }[] {
  const groups: { round: number; entries: LogEntry[] }[] = [];
  for (const entry of entries) {
    const group = groups.at(-1);
    if (group?.round === entry.round) group.entries.push(entry);
    else groups.push({ round: entry.round, entries: [entry] });
  }
  return groups;
}

export function LogTab(): JSX.Element {
  const session = useSession();
  const { page, problem, loadOlder } = useLog(session, PAGE_SIZE);
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const propose = async (entry: LogEntry): Promise<void> => {
    const plan = orToast(await session.call('planUndo', entry.seq));
    if (plan) setProposal({ entry, plan });
  };
  return (
    <section class="stack log" aria-label="Game log">
      {!page && !problem && <p class="hint">Loading the log…</p>}
      <Problem text={problem} />
      {byRound(page?.entries ?? []).map(({ round, entries }) => (
        <div key={entries.at(-1)?.seq} class="panel">
          <h2 class="eyebrow muted">{round === 0 ? 'Setup' : `Round ${round}`}</h2>
          <ol class="menu">
            {entries.map((entry) => (
              <li key={entry.seq} class="row log-entry">
                <p class="two-lines">
                  {entry.undone ? <s class="muted">{entry.text}</s> : entry.text}
                  <span class="hint">
                    {formatTimeOfDay(entry.at)} · <bdi>{entry.by}</bdi>
                    {entry.undone && ' · undone'}
                  </span>
                </p>
                {entry.undoable && mayPlay(session.who) && (
                  <Button
                    kind="quiet"
                    icon="undo"
                    label={`Take back: ${entry.text}`}
                    onClick={() => propose(entry)}
                  />
                )}
              </li>
            ))}
          </ol>
        </div>
      ))}
      {page?.next && <Button onClick={loadOlder}>Show earlier actions</Button>}
      {proposal && <TakeBack {...proposal} onClose={() => setProposal(null)} />}
    </section>
  );
}

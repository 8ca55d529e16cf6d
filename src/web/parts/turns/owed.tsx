/** Asking before a turn, a round or the game ends while something is still owed. */

import type { ComponentChildren } from 'preact';
import { confirm } from '../../kit/overlays/confirm.tsx';
import type { Session } from '../../link/session.ts';
import { navigate } from '../../platform/router.ts';

export interface Owed {
  /** What it is, and what it lacks. */
  text: string;
  /** The button that settles it, and the screen that this leads to. */
  label: string;
  path: string;
  /** Of the question about it, where it is not a hit. */
  title?: string;
  /** Gives the game what this device holds of it, for when the person goes on all the same. */
  handIn?: () => void;
}

interface OwedQuestion {
  title: string;
  /** What going on will do. */
  detail: string;
  /** It goes under the detail. */
  more?: ComponentChildren;
  action: string;
}

export function firesOwed(session: Session): Owed[] {
  const text = 'Fire and smoke have not been worked out: the app will roll for them.';
  const isOwed = session.view.end?.fireOwed && session.outbox.pending('settleFires').length === 0;
  return isOwed ? [{ text, label: 'Work out the fires', path: session.path() }] : [];
}

/** Names what is owed, and offers to settle the first of it. Resolves to whether to go on. */
export async function confirmDespite(
  owed: readonly Owed[],
  { title, detail, more, action }: OwedQuestion,
): Promise<boolean> {
  const [first] = owed;
  const yes = await confirm({
    title,
    action,
    detail:
      first || more ? (
        <div class="stack tight">
          {first && (
            <ul class="bullets">
              {owed.map(({ text }, index) => (
                <li key={index}>{text}</li>
              ))}
            </ul>
          )}
          {detail && <p>{detail}</p>}
          {more}
        </div>
      ) : (
        detail
      ),
    instead: first && { label: first.label, act: () => navigate(first.path) },
  });
  if (yes) for (const { handIn } of owed) handIn?.();
  return yes;
}

/** Asks only when a roll is owed, before a player says that their part of the round is done. */
export async function isDoneDespite(owed: readonly Owed[], action: string): Promise<boolean> {
  const detail = 'If you go on, it can still be finished until the round ends.';
  return (
    owed.length === 0 ||
    confirmDespite(owed, { title: owed[0]?.title ?? 'A hit is not finished', detail, action })
  );
}

import type { JSX } from 'preact';
import { mayAttack } from '../../../game/support/inUse.ts';
import { useSession } from '../../link/context.ts';
import { PaperNotices, ShellsDue, Unfinished } from '../units/entry.ts';

/** What attacks have left to this device, in any phase: marks on paper, and hits to finish. */
export function LeftToDo(): JSX.Element {
  const { view } = useSession();
  const told = [view.notices, view.rubOuts].some((notices) => Object.keys(notices).length > 0);
  return (
    <>
      {view.artillery && <ShellsDue />}
      {told && <PaperNotices />}
      {mayAttack(view) && <Unfinished />}
    </>
  );
}

import { useContext, useLayoutEffect } from 'preact/hooks';
import { addGuard } from '../../platform/leaving.ts';
import { confirm, withdrawQuestion } from '../overlays/confirm.tsx';
import { EnclosingSheet } from '../overlays/Sheet.tsx';

const QUESTION = {
  title: 'Leave without saving?',
  detail: 'What you have entered here will be lost.',
  action: 'Leave without saving',
};

/**
 * Put this in every form that does not save as it changes. While `unsaved`, the person is asked before its sheet is
 * closed or its screen is left: by a link, Back, Escape or a reload. The form's own `onClose` or `navigate` is not stopped.
 */
export function AskBeforeLeaving({ unsaved }: { unsaved: boolean }): null {
  const sheet = useContext(EnclosingSheet);
  useLayoutEffect(() => {
    if (!unsaved) return;
    const removeGuard = addGuard({
      get dialog(): HTMLDialogElement | null {
        return sheet?.current ?? null;
      },
      ask: () => confirm(QUESTION),
    });
    return () => {
      removeGuard();
      // Back may come between Save and its answer. Once the form is saved or gone, there is nothing left to lose.
      withdrawQuestion(QUESTION);
    };
  }, [unsaved, sheet]);
  return null;
}

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, useHeld } from './Button.tsx';

/** A ref for a `<dialog>` that is open for as long as it is drawn. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement | null>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return ref;
}

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that rises from the bottom of a phone, within reach of a thumb. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const ref = useModal();
  const titleId = useId();
  return (
    <dialog ref={ref} class="sheet" aria-labelledby={titleId} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  detail?: ComponentChildren;
  /** The label of the button that says yes. */
  action: string;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Asks before something drastic. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

export function Questions(): JSX.Element | null {
  const question = asked.value;
  const held = useHeld(question?.title ?? '');
  // A question belongs to the screen that asked it, so Back answers no.
  useEffect(() => {
    const decline = (): void => asked.peek()?.answer(false);
    addEventListener('popstate', decline);
    return () => removeEventListener('popstate', decline);
  }, []);
  if (!question) return null;
  return (
    <Sheet title={question.title} onClose={() => question.answer(false)}>
      {question.detail && <div>{question.detail}</div>}
      <Button kind="primary" held={held} onClick={() => question.answer(true)}>
        {question.action}
      </Button>
      <Button kind="quiet" held={held} onClick={() => question.answer(false)}>
        Cancel
      </Button>
    </Sheet>
  );
}

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../buttons/Button.tsx';
import { useHeld } from '../buttons/useHeld.ts';
import { Sheet } from './Sheet.tsx';

interface Question {
  title: string;
  detail?: ComponentChildren;
  /** The label of the button that says yes. */
  action: string;
  /** A better way out. It counts as a no, and takes the place of the primary button. */
  instead?: { label: string; act: () => void };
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

/** Takes that question away, as a no, if it is on show. */
export function withdrawQuestion({ title }: Question): void {
  if (asked.peek()?.title === title) asked.peek()?.answer(false);
}

export function Questions(): JSX.Element | null {
  const question = asked.value;
  const held = useHeld(question?.title ?? '');
  const detailId = useId();
  if (!question) return null;
  const { instead } = question;
  const chooseInstead = (): void => {
    question.answer(false);
    instead?.act();
  };
  return (
    <Sheet title={question.title} describedBy={detailId} onClose={() => question.answer(false)}>
      {question.detail && <div id={detailId}>{question.detail}</div>}
      {instead && (
        <Button kind="primary" held={held} onClick={chooseInstead}>
          {instead.label}
        </Button>
      )}
      <Button kind={instead ? undefined : 'primary'} held={held} onClick={() => question.answer(true)}>
        {question.action}
      </Button>
      <Button kind="quiet" held={held} onClick={() => question.answer(false)}>
        Cancel
      </Button>
    </Sheet>
  );
}

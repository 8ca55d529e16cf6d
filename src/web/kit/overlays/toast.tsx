import { signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { dialogs } from '../../platform/router.ts';

const SHOWN_MS = 5000;
const messages = signal<readonly string[]>([]);

export function toast(message: string): void {
  if (messages.peek().includes(message)) return;
  messages.value = [...messages.peek(), message];
  setTimeout(() => {
    messages.value = messages.value.filter((other) => other !== message);
  }, SHOWN_MS);
}

/** An answer, or undefined once its refusal has been shown. */
export function orToast<T>(answer: T | Refusal): T | undefined {
  if (!(answer instanceof Refusal)) return answer;
  toast(answer.message);
  return undefined;
}

/** A screen reader hears nothing outside an open sheet, so the topmost one shows the messages itself. */
export function Toasts({ within }: { within?: RefObject<HTMLDialogElement | null> }): JSX.Element {
  const ref = useRef<HTMLDivElement | null>(null);
  const sheet = dialogs.value.findLast((dialog) => dialog.matches('.sheet'));
  const shown = sheet === within?.current ? messages.value : [];
  // Opening the popover anew lifts it above any dialog that has opened since.
  useLayoutEffect(() => {
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
  }, [shown.join()]);
  return (
    <div ref={ref} class="toasts" popover="manual" aria-live="polite">
      {shown.map((message) => (
        <p key={message} class="toast">
          {message}
        </p>
      ))}
    </div>
  );
}

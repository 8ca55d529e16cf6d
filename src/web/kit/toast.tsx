import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../platform/api.ts';

const SHOWN_MS = 5000;
const messages = signal<readonly string[]>([]);

export function toast(message: string): void {
  if (messages.peek().includes(message)) return;
  messages.value = [...messages.peek(), message];
  setTimeout(() => {
    messages.value = messages.value.filter((other) => other !== message);
  }, SHOWN_MS);
}

/** An answer's value, or undefined once its error has been shown. */
export function orToast<T>(answer: Answer<T>): T | undefined {
  if (answer.ok) return answer.value;
  toast(answer.error.message);
  return undefined;
}

export function Toasts(): JSX.Element {
  const ref = useRef<HTMLDivElement | null>(null);
  const shown = messages.value;
  // Opening the popover anew lifts it above any dialog that has opened since.
  useLayoutEffect(() => {
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
  }, [shown]);
  return (
    <div ref={ref} class="toasts" popover="manual" role="status">
      {shown.map((message) => (
        <p key={message} class="toast">
          {message}
        </p>
      ))}
    </div>
  );
}

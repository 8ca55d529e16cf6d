import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { dialogs } from '../../platform/router.ts';
import { Button } from '../buttons/Button.tsx';
import { Toasts } from './toast.tsx';

/** A ref for a `<dialog>` that is open for as long as it is drawn. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement | null>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    dialogs.value = [...dialogs.peek(), dialog];
    return () => {
      dialogs.value = dialogs.peek().filter((other) => other !== dialog);
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, []);
  return ref;
}

export interface Closable {
  onClose: () => void;
}

interface SheetProps extends Closable {
  title: string;
  /** The id of what a screen reader says after the title. */
  describedBy?: string;
  children: ComponentChildren;
}

/** A dialog that rises from the bottom of a phone, within reach of a thumb. */
export function Sheet({ title, describedBy, onClose, children }: SheetProps): JSX.Element {
  const ref = useModal();
  const titleId = useId();
  return (
    <dialog
      ref={ref}
      class="sheet"
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      onClose={onClose}
    >
      <div class="stack">
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
      <Toasts within={ref} />
    </dialog>
  );
}

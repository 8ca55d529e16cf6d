import {
  type ComponentChildren,
  type ComponentType,
  type Context,
  createContext,
  type JSX,
  type RefObject,
} from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { isGuarded, leave } from '../../platform/leaving.ts';
import { dialogs } from '../../platform/router.ts';
import { Button } from '../buttons/Button.tsx';
import { Toasts } from './toast.tsx';

type DialogRef = RefObject<HTMLDialogElement | null>;

export const EnclosingSheet: Context<DialogRef | null> = createContext<DialogRef | null>(null);

/** What every sheet shows at its top, since it hides the screen's own banners. */
export const SheetBanners: Context<ComponentType> = createContext<ComponentType>(() => null);

/** A ref for a `<dialog>` that is open for as long as it is drawn. */
export function useModal(): DialogRef {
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
  const Banners = useContext(SheetBanners);
  // Escape and Back have closed the dialog by now, and a browser does not always let that be prevented.
  const closed = (): void => {
    if (ref.current && isGuarded(ref.current)) ref.current.showModal();
    leave(ref.current, onClose);
  };
  return (
    <dialog ref={ref} class="sheet" aria-labelledby={titleId} aria-describedby={describedBy} onClose={closed}>
      <div class="stack">
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <Button kind="quiet" icon="close" label="Close" onClick={() => leave(ref.current, onClose)} />
        </div>
        <Banners />
        <EnclosingSheet.Provider value={ref}>{children}</EnclosingSheet.Provider>
      </div>
      <Toasts within={ref} />
    </dialog>
  );
}

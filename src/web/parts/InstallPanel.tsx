import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/buttons/Button.tsx';
import { thisBrowser } from '../platform/browser.ts';
import { installOffer } from '../platform/worker.ts';

interface InstallPanelProps {
  /** What the app then has without a connection. */
  offline: string;
  /** What to do next on an iPhone or iPad, where the app has none of the browser's storage. */
  children: ComponentChildren;
}

export function InstallPanel({ offline, children }: InstallPanelProps): JSX.Element | null {
  const { installed, apple } = thisBrowser();
  const offer = installOffer.value;
  if (!isSecureContext || installed) return null;
  const install = async (): Promise<void> => {
    installOffer.value = null;
    await offer?.prompt();
  };
  return (
    <section class="panel stack">
      <h2>Home Screen</h2>
      <p class="hint">Lancecall opens like an app, with {offline} even without a connection.</p>
      {apple && (
        <p>
          Tap <b>Share</b>, then <b>Add to Home Screen</b>. {children}
        </p>
      )}
      {offer && <Button onClick={install}>Add to Home Screen</Button>}
      {!apple && !offer && <p>Look for Install or Add to Home Screen in the browser's menu.</p>}
    </section>
  );
}

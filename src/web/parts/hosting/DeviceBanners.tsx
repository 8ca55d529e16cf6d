import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { loadEverything } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { storageTrouble } from '../../link/device/deviceLink.ts';
import { saveDeviceGame, serverIsAway } from '../../link/device/games.ts';
import { hasWorker } from '../../platform/worker.ts';

/** What can go wrong with a game on this device. Either way, its file is one tap away. */
export function DeviceBanners(): JSX.Element | null {
  const { code } = useSession();
  // With no service worker, a screen can be had only while the page's server is there.
  useEffect(() => void (hasWorker || loadEverything()), []);
  const save = <Button onClick={() => saveDeviceGame(code)}>Save as a file</Button>;
  const trouble = storageTrouble.value;
  if (trouble) {
    return (
      <Banner bad text={`Your last tap is not saved. ${trouble.message}`}>
        {save}
      </Banner>
    );
  }
  if (hasWorker || !serverIsAway.value) return null;
  const dismiss = (): void => {
    serverIsAway.value = false;
  };
  return (
    <Banner text="Do not reload or close this page: it cannot open again without the server.">
      <div class="row">
        {save}
        <Button kind="quiet" icon="close" label="Hide this warning" onClick={dismiss} />
      </div>
    </Banner>
  );
}

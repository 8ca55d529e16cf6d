import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { InstallPanel } from '../../parts/InstallPanel.tsx';
import { OwnTabs } from '../../parts/OwnTabs.tsx';
import { PERSISTENCE_WORDS } from '../../parts/StorageWarning.tsx';
import { HAS_SERVER } from '../../platform/build.ts';
import { askToPersist, persistence } from '../../platform/persistence.ts';
import { BackUpPanel, RestorePanel } from './BackupPanels.tsx';

function StoragePanel(): JSX.Element | null {
  const [declined, setDeclined] = useState(false);
  const state = persistence.value;
  if (!state) return null;
  return (
    <section class="panel stack">
      <h2>Storage</h2>
      <p role="status">
        {PERSISTENCE_WORDS[state]}
        {state === 'forAWeek' && isSecureContext && ' An app on the Home Screen is spared.'}
        {state === 'notPromised' && declined && ' It has said no. Installing the app may change its mind.'}
      </p>
      {state === 'notPromised' && !declined && (
        <Button onClick={async () => setDeclined(!(await askToPersist()))}>Ask it to keep them</Button>
      )}
      {HAS_SERVER && (
        <p class="hint">
          A browser keeps each address apart. If the server's address changes, restore a backup there.
        </p>
      )}
    </section>
  );
}

export function DevicePage(): JSX.Element {
  return (
    <Page title="This device" parent="/">
      <OwnTabs current="/device" />
      <StoragePanel />
      <BackUpPanel />
      <RestorePanel />
      <InstallPanel offline="your games on this device, your forces and the rules">
        It starts empty there, so save a backup here and restore it in the app.
      </InstallPanel>
    </Page>
  );
}

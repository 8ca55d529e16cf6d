import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Access } from '../../../game/engine/rights.ts';
import type { Settings as GameSettings } from '../../../game/settings/settings.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Form, TextField } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { useSeenView, useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { nameProblem } from '../../parts/roster/names.ts';
import { useSettings } from '../../parts/settings.tsx';
import { RuleSettings } from '../rules/RuleSettings.tsx';
import { EveningSettings } from './EveningSettings.tsx';
import { PaceSettings } from './PaceSettings.tsx';

export function Settings(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [settings, set] = useSettings();
  const [typed, setTyped] = useState<string | null>(null);
  const seen = useSeenView(typed !== null);
  const access = session.outbox
    .pending('setAccess')
    .reduce<Access>(
      (now, change) => ({ hostOnly: change.hostOnly ?? now.hostOnly, closed: change.closed ?? now.closed }),
      view.access,
    );
  const rename = (): void => {
    if (typed === null || nameProblem(typed)) return;
    void session.send({ type: 'setSettings', name: typed }, seen);
    setTyped(null);
  };
  return (
    <fieldset class="stack" disabled={!maySend(who, 'setSettings')}>
      <EveningSettings />
      <PaceSettings />
      <section class="panel stack">
        <h2>Rules</h2>
        <Choice<GameSettings['moveBy']>
          label="One move is"
          hint={
            settings.moveBy === 'unit'
              ? "Each player's count now means single units. Check it under Players."
              : undefined
          }
          options={[
            { value: 'lance', label: 'A lance' },
            { value: 'unit', label: 'A single unit' },
          ]}
          value={settings.moveBy}
          onChange={(moveBy) => set({ moveBy })}
        />
        <RuleSettings
          rules={settings.rules}
          withoutFire={!settings.fire}
          withoutMunitions
          onChange={(rules) => set({ rules })}
        />
      </section>
      <section class="panel">
        <Form onSubmit={rename}>
          <AskBeforeLeaving unsaved={typed !== null && typed !== settings.name} />
          <TextField
            label="Name of the game"
            value={typed ?? settings.name}
            problem={nameProblem(typed ?? settings.name)}
            onInput={setTyped}
          />
          {typed !== null && <Button submit>Save the name</Button>}
        </Form>
      </section>
      <section class="panel stack">
        <h2>The table</h2>
        {!who.host && <p class="hint">Only the host can change these.</p>}
        <Toggle
          label="Only the host edits"
          hint="Players act only for their own side, and undo only their own actions."
          on={access.hostOnly}
          disabled={!who.host}
          onChange={(hostOnly) => session.send({ type: 'setAccess', hostOnly })}
        />
        <Toggle
          label="Closed to newcomers"
          hint="No other device can take a seat. Anyone with the code can still watch."
          on={access.closed}
          disabled={!who.host}
          onChange={(closed) => session.send({ type: 'setAccess', closed })}
        />
      </section>
    </fieldset>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { WEBHOOK_RULE } from '../../../protocol/alerts.ts';
import type { ArgsOf } from '../../../protocol/operations.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, Problem, TextField } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { useServices } from '../../parts/alerts/lockedPhone.ts';
import { InstallPanel } from '../../parts/InstallPanel.tsx';
import { thisBrowser } from '../../platform/browser.ts';
import { keepAwake } from '../../platform/preferences.ts';
import { canStayAwake, wakeLockRefused } from '../../platform/useWakeLock.ts';
import { CallsChoice, ChannelPanel, TestButton } from './channel.tsx';
import { LockedPhonePanels } from './LockedPhonePanels.tsx';
import { SoundSettings } from './SoundSettings.tsx';

function whatCannotStayAwake(): string {
  if (!isSecureContext) return 'On plain HTTP a page';
  return thisBrowser().idleWakeLock ? 'Before iOS 18.4 a Home Screen app' : 'This browser';
}

function OnScreen(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>While this page is on screen</h2>
      <SoundSettings />
      {canStayAwake ? (
        <Toggle
          label="Keep the screen on"
          hint={
            wakeLockRefused.value
              ? 'The phone has refused, perhaps to save its battery.'
              : 'Until the game ends.'
          }
          on={keepAwake.value}
          onChange={keepAwake.set}
        />
      ) : (
        <p class="hint">
          {whatCannotStayAwake()} cannot keep the screen on. Set a longer screen timeout (Auto-Lock on an
          iPhone) for the evening.
        </p>
      )}
    </section>
  );
}

function HomeScreen(): JSX.Element {
  return (
    <InstallPanel offline="the rules and your last view">
      Open it from there, join game <b>{useSession().code}</b> and tap your name. Then come back here, or ask
      a teammate, to tap <b>Let in</b>.
    </InstallPanel>
  );
}

function WebhookForm(): JSX.Element {
  const session = useSession();
  const [url, setUrl] = useState('');
  const [problem, setProblem] = useState<string>();
  const save = async (): Promise<void> => {
    const answer = await session.call('setTableAlerts', { discord: { url: url.trim() } });
    if (answer instanceof Refusal)
      setProblem(answer.kind === 'malformed' ? `The address ${WEBHOOK_RULE}` : answer.message);
  };
  return (
    <Form onSubmit={save}>
      <AskBeforeLeaving unsaved={url !== ''} />
      <p class="hint">
        Posts every player's reminders, with a link to the game, in one channel. Copy the address from the
        channel's settings, under Integrations and Webhooks.
      </p>
      <TextField
        label="Webhook address"
        inputMode="url"
        capitalize="none"
        value={url}
        onInput={setUrl}
        problem={problem}
      />
      <Button submit>Use this webhook</Button>
    </Form>
  );
}

function DiscordPanel(): JSX.Element | null {
  const session = useSession();
  const hook = session.seating.alerts?.find(({ channel }) => channel === 'discord');
  const save = async (wish: ArgsOf<'setTableAlerts'>[0]): Promise<unknown> =>
    orToast(await session.call('setTableAlerts', wish));
  const { host } = session.who;
  if (!host && !hook?.active) return null;
  return (
    <ChannelPanel title="Discord, for the table" state={hook?.active ? 'on' : 'off'} alerts={hook && [hook]}>
      {!host && <p class="hint">The host has reminders posted in a Discord channel.</p>}
      {host && !hook?.active && <WebhookForm />}
      {host && hook?.active && (
        <>
          <TestButton test={() => session.call('testTableAlerts')} />
          <CallsChoice value={hook.calls} onChange={(calls) => save({ calls })} />
        </>
      )}
      {host && hook && (
        <Button kind="quiet" onClick={() => save({ discord: null })}>
          Turn off Discord
        </Button>
      )}
    </ChannelPanel>
  );
}

function ServerAlerts(): JSX.Element {
  const services = useServices();
  if (!services) return <p class="hint">Loading…</p>;
  return (
    <>
      {services instanceof Refusal ? (
        <Problem text={services.message} />
      ) : (
        <LockedPhonePanels services={services} />
      )}
      <OnScreen />
      <HomeScreen />
      <DiscordPanel />
    </>
  );
}

/** "Alerts on this phone": what works here, best first. Only a server can reach a phone that is locked. */
export function AlertsScreen(): JSX.Element {
  return useSession().onDevice ? <OnScreen /> : <ServerAlerts />;
}

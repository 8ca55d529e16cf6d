/** The channels that reach a locked phone. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AlertServices, AlertView, Channel } from '../../../protocol/alerts.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { CopyButton } from '../../kit/forms/LinkField.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import type { Session } from '../../link/session.ts';
import { ownAlerts } from '../../parts/alerts/lockedPhone.ts';
import { randomId } from '../../platform/ids.ts';
import { stored } from '../../platform/storage.ts';
import { reachableUrl, readBrowserSupport, whyNoPush } from './browserSupport.ts';
import { CallsChoice, ChannelPanel, saveAlerts, TestButton } from './channel.tsx';

import { subscribe } from './push.ts';

/** Made once for this device, so that its ntfy app needs to subscribe only once for all games. */
const ntfyTopic = stored('ntfyTopic', '');

/** A channel is on when it reaches every seat that this device holds. */
function stateOf(session: Session, channel: Channel): { alerts: AlertView[]; on: boolean } {
  const alerts = ownAlerts(session).filter((alert) => alert.channel === channel);
  const on = session.who.playerIds.every((id) =>
    alerts.some(({ playerId, active }) => playerId === id && active),
  );
  return { alerts, on };
}

function TurnOff({ channel, label }: { channel: Channel; label: string }): JSX.Element {
  const session = useSession();
  return (
    <Button kind="quiet" onClick={() => saveAlerts(session, { [channel]: null })}>
      {label}
    </Button>
  );
}

function PushPanel({ pushKey }: { pushKey: string }): JSX.Element {
  const session = useSession();
  const [problem, setProblem] = useState<string>();
  const { alerts, on } = stateOf(session, 'push');
  const obstacle = whyNoPush(readBrowserSupport());
  const turnOn = async (): Promise<void> => {
    const push = await subscribe(
      pushKey,
      alerts.some(({ active }) => !active),
    );
    setProblem(typeof push === 'string' ? push : undefined);
    if (typeof push !== 'string') await saveAlerts(session, { push });
  };
  return (
    <ChannelPanel title="Notifications" state={obstacle ? 'unavailable' : on ? 'on' : 'off'} alerts={alerts}>
      <p class="hint">
        {obstacle ?? 'They reach this phone while it is locked, if it and the server have the internet.'}
      </p>
      {!obstacle && !on && (
        <Button kind="primary" onClick={turnOn}>
          Turn on notifications
        </Button>
      )}
      <Problem text={problem} />
      {alerts.length > 0 && <TurnOff channel="push" label="Turn off notifications" />}
    </ChannelPanel>
  );
}

function Subscribing({ server, topic }: { server: string; topic: string }): JSX.Element {
  const { host, protocol } = new URL(server);
  return (
    <>
      <p>
        Install the free ntfy app, and subscribe in it to this topic. Once is enough for all your games here.
      </p>
      {/Android/.test(navigator.userAgent) && (
        <LinkButton href={`ntfy://${host}/${topic}${protocol === 'http:' ? '?secure=false' : ''}`}>
          Subscribe in the ntfy app
        </LinkButton>
      )}
      {Object.entries({ Topic: topic, Server: server }).map(([name, text]) => (
        <div key={name} class="row">
          <p class="two-lines">
            <span class="hint">{name}</span>
            <code>{text}</code>
          </p>
          <CopyButton text={text}>{`Copy ${name.toLowerCase()}`}</CopyButton>
        </div>
      ))}
      <p class="hint">
        Keep the topic to yourself: whoever knows it can read your alerts, and send you more.
      </p>
    </>
  );
}

function NtfyPanel({ ntfyUrl, best }: { ntfyUrl: string | null; best: boolean }): JSX.Element {
  const session = useSession();
  const { alerts, on } = stateOf(session, 'ntfy');
  const turnOff = alerts.length > 0 && <TurnOff channel="ntfy" label="Turn off ntfy" />;
  if (!ntfyUrl) {
    return (
      <ChannelPanel title="The ntfy app" state="unavailable">
        <p class="hint">
          It reaches a locked phone, from a laptop too. The host must start Lancecall with{' '}
          <code>--ntfy-url</code> and the address of an ntfy server, such as <code>https://ntfy.sh</code>.
        </p>
        {turnOff}
      </ChannelPanel>
    );
  }
  const turnOn = (): Promise<boolean> => {
    if (!ntfyTopic.value) ntfyTopic.set(`lancecall-${randomId()}-${randomId()}`);
    return saveAlerts(session, { ntfy: { topic: ntfyTopic.value } });
  };
  return (
    <ChannelPanel title="The ntfy app" state={on ? 'on' : 'off'} alerts={alerts}>
      {!on && (
        <>
          <p class="hint">
            A free app that reaches this phone while it is locked. An iPhone needs the internet for it.
          </p>
          <Button kind={best ? 'primary' : undefined} onClick={turnOn}>
            Use ntfy
          </Button>
        </>
      )}
      {on &&
        (alerts.every(({ givenHere }) => givenHere) && ntfyTopic.value ? (
          <Subscribing server={reachableUrl(ntfyUrl, location.hostname)} topic={ntfyTopic.value} />
        ) : (
          <p class="hint">
            The topic was given on another device. To get one of this phone's own, turn ntfy off and on.
          </p>
        ))}
      {turnOff}
    </ChannelPanel>
  );
}

export function LockedPhonePanels({
  services: { ntfyUrl, pushKey },
}: {
  services: AlertServices;
}): JSX.Element {
  const session = useSession();
  const [playerId] = session.who.playerIds;
  if (!playerId) {
    return (
      <Banner text="Alerts for a locked phone belong to a seat.">
        <LinkButton href={session.path('seat')}>Take a seat</LinkButton>
      </Banner>
    );
  }
  const noPush = whyNoPush(readBrowserSupport()) !== null;
  const active = ownAlerts(session).find((alert) => alert.active);
  const panels = [
    <PushPanel key="push" pushKey={pushKey} />,
    <NtfyPanel key="ntfy" ntfyUrl={ntfyUrl} best={noPush} />,
  ];
  const [best, other] = noPush && ntfyUrl ? panels.reverse() : panels;
  return (
    <>
      {noPush && !ntfyUrl && (
        <Banner text="As things are, nothing can reach this phone while it is locked. Keep this page on screen, or let the TV view call the turns aloud." />
      )}
      {best}
      {active && (
        <section class="panel stack" aria-label="What is sent">
          <TestButton test={() => session.call('testPlayerAlerts', playerId)} />
          <CallsChoice value={active.calls} onChange={(calls) => saveAlerts(session, { calls })} />
        </section>
      )}
      {other}
      {readBrowserSupport().apple && (!noPush || ntfyUrl) && (
        <p class="hint">
          Without the internet, nothing can reach a locked iPhone. Then let the TV view call the turns aloud.
        </p>
      )}
    </>
  );
}

/** What the panels of the three channels share. */
import type { ComponentChildren, JSX } from 'preact';
import type { AlertView, Calls } from '../../protocol/alerts.ts';
import { Button } from '../kit/Button.tsx';
import { Choice, Problem } from '../kit/fields.tsx';
import { orToast, toast } from '../kit/toast.tsx';
import type { Session } from '../session/session.ts';

/** The routes of the alerts of this device's seats. */
export function seatRoutes({ who }: Session): string[] {
  return who.playerIds.map((playerId) => `/players/${playerId}/alerts`);
}

/** Resolves to whether every route took it. */
export async function saveAlerts(
  session: Session,
  routes: readonly string[],
  wish: object,
): Promise<boolean> {
  const answers = await Promise.all(routes.map((route) => session.call('PUT', route, wish)));
  return answers.map(orToast).every(Boolean);
}

export function TestButton({ session, route }: { session: Session; route: string }): JSX.Element {
  const send = async (): Promise<void> => {
    const answer = orToast(
      await session.call<{ results: Pick<AlertView, 'trouble'>[] }>('POST', `${route}/test`),
    );
    for (const { trouble } of answer?.results ?? [])
      toast(trouble ?? 'Sent. It should arrive in a few seconds.');
  };
  return (
    <Button icon="bell" onClick={send}>
      Send a test
    </Button>
  );
}

export function CallsChoice({
  value,
  onChange,
}: {
  value: Calls;
  onChange: (calls: Calls) => unknown;
}): JSX.Element {
  return (
    <Choice<Calls>
      label="Also when a turn comes up"
      hint="Reminders are always sent. If away: only when the player is not looking at the game."
      options={[
        { value: 'unseen', label: 'If away' },
        { value: 'always', label: 'Always' },
        { value: 'never', label: 'Never' },
      ]}
      value={value}
      onChange={onChange}
    />
  );
}

interface ChannelPanelProps {
  title: string;
  state: 'On' | 'Off' | 'Not available';
  /** Those of this channel, whose troubles it shows. */
  alerts?: readonly AlertView[];
  children: ComponentChildren;
}

export function ChannelPanel({ title, state, alerts = [], children }: ChannelPanelProps): JSX.Element {
  const trouble = alerts.find((alert) => alert.trouble)?.trouble;
  return (
    <section class="panel stack" aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        <span class="eyebrow channel-state" data-good={state === 'On' && !trouble}>
          {state === 'On' && trouble ? 'In trouble' : state}
        </span>
      </div>
      <Problem text={trouble} />
      {children}
    </section>
  );
}

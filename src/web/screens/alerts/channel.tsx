/** What the panels of the three channels share. */
import type { ComponentChildren, JSX } from 'preact';
import type { Refusal } from '../../../common/refusal.ts';
import type { AlertTest, AlertView, Calls } from '../../../protocol/alerts.ts';
import type { ArgsOf } from '../../../protocol/operations.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Choice, Problem } from '../../kit/forms/fields.tsx';
import { orToast, toast } from '../../kit/overlays/toast.tsx';
import type { Session } from '../../link/session.ts';

/** For each of this device's seats. Resolves to whether all of them took it. */
export async function saveAlerts(session: Session, wish: ArgsOf<'setPlayerAlerts'>[1]): Promise<boolean> {
  const answers = await Promise.all(
    session.who.playerIds.map((playerId) => session.call('setPlayerAlerts', playerId, wish)),
  );
  return answers.map(orToast).every(Boolean);
}

export function TestButton({ test }: { test: () => Promise<AlertTest | Refusal> }): JSX.Element {
  const send = async (): Promise<void> => {
    const answer = orToast(await test());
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

const STATES = { on: 'On', off: 'Off', unavailable: 'Not available' };

interface ChannelPanelProps {
  title: string;
  state: keyof typeof STATES;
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
        <span class="eyebrow channel-state" data-good={state === 'on' && !trouble}>
          {state === 'on' && trouble ? 'In trouble' : STATES[state]}
        </span>
      </div>
      <Problem text={trouble} />
      {children}
    </section>
  );
}

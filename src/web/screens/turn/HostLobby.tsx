import type { JSX } from 'preact';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { useSession } from '../../link/context.ts';
import { AlertsOffer, SoundNotice } from '../../parts/alerts/notices.tsx';
import { eveningOf } from '../../parts/evenings.ts';
import { CopySwitch } from '../../parts/hosting/copy.tsx';
import { MoveCard } from '../../parts/hosting/MoveCard.tsx';
import { HostLink } from '../../parts/invite/HostLink.tsx';
import { InviteCard } from '../../parts/invite/InviteCard.tsx';
import { presetName } from '../../parts/settings.tsx';

/** The lobby as its host has it. It is given the parts that every player has, and is not in their download. */
export function HostLobby({
  table,
  bringCards,
  points,
  briefing,
}: Record<'table' | 'bringCards' | 'points' | 'briefing', JSX.Element | null>): JSX.Element {
  const session = useSession();
  const { view, onDevice } = session;
  const { moveBy, rules } = view.settings;
  return (
    <div class="columns">
      {!onDevice && <InviteCard />}
      <div class="stack">
        {table}
        <AlertsOffer />
        <nav class="panel menu" aria-label="Before the battle">
          <MenuItem
            icon="players"
            title="Players"
            hint="Add someone, or correct a count"
            to={session.path('options/players')}
          />
          <MenuItem
            icon="sliders"
            title="Settings"
            hint={`${eveningOf(view.settings)?.label ?? 'Your own mix'} · Moving by ${moveBy} · ${presetName(rules)}`}
            to={session.path('options/settings')}
          />
          {/* "Play again" copies them from a game that may have had no phones to remind. */}
          {view.reminderMinutes.length === 0 && session.seating.takenIds.length > 0 && (
            <MenuItem icon="bell" title="Turn reminders" hint="Off" to={session.path('options/reminders')} />
          )}
          {bringCards}
        </nav>
        {points}
        {briefing}
        {!onDevice && (
          <>
            <HostLink />
            <CopySwitch />
          </>
        )}
        <SoundNotice />
      </div>
      {onDevice && <MoveCard />}
    </div>
  );
}

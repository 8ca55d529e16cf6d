import type { JSX } from 'preact';
import { placeOf } from '../../../game/engine/lookup.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Choice } from '../../kit/forms/fields.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { type Theme, theme } from '../../platform/preferences.ts';

function Seats(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  return (
    <section class="panel stack">
      <h2>Seats</h2>
      {who.playerIds.length === 0 && (
        <p class="hint">
          {who.host
            ? 'None. As the host, this device takes the turns of players who have no phone.'
            : 'None: this device is watching.'}
        </p>
      )}
      {who.playerIds.map((playerId) => {
        const { side, player } = placeOf(view, playerId);
        return (
          <div key={playerId} class="row">
            <Hex side={side} />
            <bdi class="grow">{player.name}</bdi>
            <Button
              label={`Free the seat of ${player.name}`}
              onClick={async () => orToast(await session.call('leaveSeat', playerId))}
            >
              Free the seat
            </Button>
          </div>
        );
      })}
      <LinkButton icon="plus" href={session.path('seat')}>
        {who.playerIds.length === 0 ? 'Take a seat' : 'Take another seat'}
      </LinkButton>
    </section>
  );
}

export function ThisDevice(): JSX.Element {
  return (
    <>
      {!useSession().onDevice && <Seats />}
      <section class="panel">
        <Choice<Theme>
          label="Theme"
          options={[
            { value: 'auto', label: 'Automatic' },
            { value: 'dark', label: 'Dark' },
            { value: 'light', label: 'Light' },
          ]}
          value={theme.value}
          onChange={theme.set}
        />
      </section>
    </>
  );
}

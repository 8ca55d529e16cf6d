import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { withoutUnknownNames } from '../../../../forces/edit.ts';
import { type Force, unitsOf } from '../../../../forces/force.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { lanceCount } from '../../../../game/engine/lookup.ts';
import { isInsider, NOT_SEATED } from '../../../../game/engine/rights.ts';
import type { PlayerView } from '../../../../game/roster/view.ts';
import { formatName } from '../../../../rules/format/format.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { useHeld } from '../../../kit/buttons/useHeld.ts';
import { Icon } from '../../../kit/display/Icon.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { Subheading } from '../../../kit/layout/Page.tsx';
import { toggled } from '../../../kit/lists.ts';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';
import { cardsOf } from '../../../parts/format/standing.ts';
import { actorsOf } from '../../../parts/units/roster.ts';
import { navigate } from '../../../platform/router.ts';
import { ChooseForce } from '../../forces/ChooseForce.tsx';
import { GameLimits } from '../../forces/import/gameLimits.ts';
import { unitsSummary } from '../../forces/wording.ts';

/** Room for the id that the outbox adds. */
const ENVELOPE_BYTES = 100;

interface ReservesProps {
  force: Force;
  action: string;
  onBring: (force: Force, reserves: readonly number[]) => unknown;
  onClose: () => void;
}

function Reserves({ force, action, onBring, onClose }: ReservesProps): JSX.Element {
  const [reserves, setReserves] = useState<readonly number[]>([]);
  const held = useHeld('');
  return (
    <Sheet title="Which lances wait in reserve?" onClose={onClose}>
      {force.lances.map(({ name, units }, at) => (
        <Toggle
          key={at}
          label={name}
          hint={unitsSummary(units)}
          on={reserves.includes(at)}
          onChange={(on) => setReserves(toggled(reserves, at, on))}
        />
      ))}
      <Button kind="primary" held={held} onClick={() => onBring(force, reserves)}>
        {action}
      </Button>
    </Sheet>
  );
}

function PlayerKey({ player }: { player: PlayerView }): JSX.Element {
  return (
    <>
      {player.force.length > 0 && <Icon name="check" />}
      <bdi>{player.name}</bdi>
    </>
  );
}

/** The way to the game's format and the host's catalog. */
function FormatItem(): JSX.Element {
  const session = useSession();
  const { format } = session.view.settings;
  const { catalog } = session.seating;
  const hint = [format ? formatName(format) : 'No points limit', catalog && `${catalog.name} on loan`];
  return (
    <div class="panel menu">
      <MenuItem
        icon="sliders"
        title="Format and catalog"
        hint={hint.filter(Boolean).join(' · ')}
        to={session.path('options/format')}
      />
    </div>
  );
}

export function BringScreen({ playerId }: { playerId: string | undefined }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [chosenId, choose] = useState(playerId);
  const [withReserves, setWithReserves] = useState(false);
  const [sorting, setSorting] = useState<Force | null>(null);
  const [brought, setBrought] = useState<string>();
  const places = actorsOf(session);
  const mine = myPlayerIds(session);
  const bare = places.filter(({ player }) => player.force.length === 0);
  const place =
    places.find(({ player }) => player.id === chosenId) ??
    bare.find(({ player }) => mine.includes(player.id)) ??
    places[0];
  if (!place) return <Banner text={NOT_SEATED.message} />;
  const { side, player } = place;
  const mayHide = isInsider(who, side.id);
  const hiding = mayHide && withReserves;
  const forAnother = (places.length > 2 || session.onDevice) && !who.playerIds.includes(player.id);
  // Whoever brings in another player's force probably has more to bring, so the screen stays open.
  const others = forAnother ? bare.filter((each) => each !== place) : [];
  const next = others.find((each) => places.indexOf(each) > places.indexOf(place)) ?? others[0];
  const action = forAnother ? `Bring for ${player.name}` : 'Bring to the game';
  const { format } = view.settings;
  const isOrganised = Boolean(format ?? session.seating.catalog);
  const limits = format && { format, brought: cardsOf(view, format.perPlayer ? [player] : side.players) };

  const bring = async (force: Force, reserves: readonly number[]): Promise<boolean> => {
    const lances = withoutUnknownNames(force).lances.map((lance, at) => ({
      ...lance,
      reserve: reserves.includes(at),
    }));
    const command = { type: 'addForce', playerId: player.id, lances } as const;
    if (new Blob([JSON.stringify(command)]).size + ENVELOPE_BYTES > LIMITS.commandBytes) {
      toast('That is too much to bring at once. Choose fewer lances.');
      return false;
    }
    const accepted = await session.submit(command);
    if (!accepted) return false;
    if (next) {
      setBrought(`${player.name} got ${count(unitsOf(force).length, 'card')}. Who is next?`);
      setSorting(null);
      choose(next.player.id);
      scrollTo(0, 0);
    } else {
      // On one device everybody has cards now, and what is left is to start.
      const isReady = session.onDevice && view.phase === 'setup';
      navigate(session.path(isReady ? undefined : 'units'), { replace: true });
    }
    return true;
  };
  const onChoose = async (force: Force): Promise<boolean> => {
    if (!hiding) return bring(force, []);
    setSorting(force);
    return true;
  };
  return (
    <div class="stack unit-bring">
      <Subheading title="Play with cards" parent={session.path()} />
      {brought && (
        <Banner text={brought}>
          <Button onClick={() => navigate(session.path(), { replace: true })}>That's all</Button>
        </Banner>
      )}
      <div class="panel stack tight">
        <Choice
          label="For"
          hint={
            player.force.length === 0
              ? `The cards take the place of ${player.name}'s ${lanceCount(view, player.lances)}. Others may stay on paper.`
              : `They join the cards that ${player.name} has.`
          }
          options={places.map((each) => ({
            value: each.player.id,
            label: <PlayerKey player={each.player} />,
          }))}
          value={player.id}
          onChange={choose}
        />
        {mayHide && (
          <Toggle
            label="Hold some in reserve"
            hint="Hidden from other sides until they enter"
            on={withReserves}
            onChange={setWithReserves}
          />
        )}
      </div>
      {isOrganised && <FormatItem />}
      <GameLimits.Provider value={limits}>
        <ChooseForce
          action={hiding ? 'Choose the reserves' : action}
          owner={player.name}
          hasNext={next !== undefined && !hiding}
          onChoose={onChoose}
        />
      </GameLimits.Provider>
      {!isOrganised && maySend(who, 'setSettings') && <FormatItem />}
      {sorting && (
        <Reserves action={action} force={sorting} onBring={bring} onClose={() => setSorting(null)} />
      )}
    </div>
  );
}

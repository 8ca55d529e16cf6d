import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lanceCount, lancesOf } from '../../../game/engine/lookup.ts';
import type { PlayerView, SideView } from '../../../game/roster/view.ts';
import { onCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { LanceStepper } from '../../parts/roster/LanceStepper.tsx';
import { SideTag } from '../../parts/roster/marks.tsx';
import { NewPlayerSheet } from '../../parts/roster/NewPlayerSheet.tsx';
import { EditPlayerSheet, GiveSheet, RemoveSheet } from './playerSheets.tsx';

const SHEETS = { give: GiveSheet, remove: RemoveSheet, edit: EditPlayerSheet };

function PlayerRow({ side, player }: { side: SideView; player: PlayerView }): JSX.Element {
  const session = useSession();
  const { view, who, seating } = session;
  const [open, setOpen] = useState<keyof typeof SHEETS | null>(null);
  const OpenSheet = open && SHEETS[open];
  const { id, name } = player;
  const position = side.players.indexOf(player);
  const moveTo = (to: number): Promise<boolean> =>
    session.send({ type: 'movePlayer', playerId: id, position: to });
  const notes = [
    view.turns.some(({ playerId }) => playerId === id) && 'up now',
    view.phase === 'movement' && `${player.unmoved} unmoved`,
    onCards(player) > 0 && `${onCards(player)} from cards`,
    player.joiningId && 'changing side',
    !seating.takenIds.includes(id) && 'no phone',
  ];
  return (
    <li class="stack tight player-row">
      <div class="row">
        <TwoLines title={<bdi>{name}</bdi>} hint={notes.filter(Boolean).join(' · ')} />
        <LanceStepper player={player} sideId={side.id} />
      </div>
      {maySend(who, 'movePlayer') && (
        <div class="row player-actions">
          <Button
            icon="up"
            label={`Move ${name} earlier`}
            disabled={position === 0}
            onClick={() => moveTo(position - 1)}
          />
          <Button
            icon="down"
            label={`Move ${name} later`}
            disabled={position === side.players.length - 1}
            onClick={() => moveTo(position + 1)}
          />
          <Button
            class="grow"
            label={`Give from ${name}`}
            disabled={player.lances === 0 || side.players.length < 2}
            onClick={() => setOpen('give')}
          >
            Give
          </Button>
          <Button icon="edit" label={`Rename ${name} or change side`} onClick={() => setOpen('edit')} />
          <Button kind="danger" icon="close" label={`Remove ${name}`} onClick={() => setOpen('remove')} />
        </div>
      )}
      {OpenSheet && <OpenSheet side={side} player={player} onClose={() => setOpen(null)} />}
    </li>
  );
}

function SidePlayers({ side }: { side: SideView }): JSX.Element {
  const session = useSession();
  const [adding, setAdding] = useState(false);
  return (
    <section class="panel sided stack tight" style={sideStyle(side)} aria-label={side.name}>
      <div class="row">
        <h2 class="grow">
          <SideTag side={side} />
        </h2>
        <p class="hint">{lanceCount(session.view, lancesOf(side))}</p>
      </div>
      <ol class="menu">
        {side.players.map((player) => (
          <PlayerRow key={player.id} side={side} player={player} />
        ))}
      </ol>
      {maySend(session.who, 'addPlayer') && (
        <Button icon="plus" label={`Add a player to ${side.name}`} onClick={() => setAdding(true)}>
          Add a player
        </Button>
      )}
      {adding && (
        <NewPlayerSheet
          title={`Add a player to ${side.name}`}
          action="Add the player"
          onAdd={(player) => session.send({ type: 'addPlayer', sideId: side.id, ...player })}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

export function Players(): JSX.Element {
  return (
    <div class="columns">
      {useSession().view.sides.map((side) => (
        <SidePlayers key={side.id} side={side} />
      ))}
    </div>
  );
}

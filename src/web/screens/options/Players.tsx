import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../game/concerns.ts';
import { lanceCount, lancesOf } from '../../../game/engine/lookup.ts';
import { isMoving } from '../../../game/engine/phases.ts';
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
import { playersAsMeant, unsentLances } from '../../parts/roster/unsent.ts';
import { EditPlayerSheet, GiveSheet, RemoveSheet } from './playerSheets.tsx';

const SHEETS = { give: GiveSheet, remove: RemoveSheet, edit: EditPlayerSheet };

/** What a player's row says of a tap about them that is still on its way. */
const UNSENT_NOTES: Partial<Record<Command['type'], string>> = {
  movePlayer: 'new place unsent',
  renamePlayer: 'new name unsent',
  changeSide: 'change of side unsent',
  removePlayer: 'removal unsent',
};

function PlayerRow({
  side,
  player,
  position,
}: {
  side: SideView;
  player: PlayerView;
  position: number;
}): JSX.Element {
  const session = useSession();
  const { view, who, seating, outbox } = session;
  const [open, setOpen] = useState<keyof typeof SHEETS | null>(null);
  const OpenSheet = open && SHEETS[open];
  const { id, name } = player;
  const move = (by: number): void => void session.send({ type: 'movePlayer', playerId: id, by });
  const unsent = outbox.commands.filter((command) => 'playerId' in command && command.playerId === id);
  const notes = [
    view.turns.some(({ playerId }) => playerId === id) && 'up now',
    isMoving(view) && `${player.unmoved} ${view.deploying ? 'to place' : 'unmoved'}`,
    onCards(player) > 0 && `${onCards(player)} from cards`,
    player.joiningId && 'changing side',
    !seating.takenIds.includes(id) && 'no phone',
    ...new Set(session.status === 'live' ? [] : unsent.map(({ type }) => UNSENT_NOTES[type])),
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
            repeats
            label={`Move ${name} earlier`}
            disabled={position === 0}
            onClick={() => move(-1)}
          />
          <Button
            icon="down"
            repeats
            label={`Move ${name} later`}
            disabled={position === side.players.length - 1}
            onClick={() => move(1)}
          />
          <Button
            class="grow"
            label={`Give from ${name}`}
            disabled={player.lances + unsentLances(session, id) <= 0 || side.players.length < 2}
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
  const unsentPlayers = session.outbox.pending('addPlayer').filter(({ sideId }) => sideId === side.id);
  return (
    <section class="panel sided stack tight" style={sideStyle(side)} aria-label={side.name}>
      <div class="row">
        <h2 class="grow">
          <SideTag side={side} />
        </h2>
        <p class="hint">{lanceCount(session.view, lancesOf(side))}</p>
      </div>
      <ol class="menu">
        {playersAsMeant(session, side).map((player, position) => (
          <PlayerRow key={player.id} side={side} player={player} position={position} />
        ))}
        {unsentPlayers.map(({ name, lances }) => (
          <li key={name} class="row player-row">
            <TwoLines
              title={<bdi class="unsent">{name}</bdi>}
              hint={`${lanceCount(session.view, lances)} · unsent`}
            />
          </li>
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
          onAdd={(player) => session.submit({ type: 'addPlayer', sideId: side.id, ...player })}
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

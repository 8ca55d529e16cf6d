import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../common/words.ts';
import type { Command } from '../../../game/concerns.ts';
import { lanceCount } from '../../../game/engine/lookup.ts';
import type { PlayerView, SideView } from '../../../game/roster/view.ts';
import { isPartlyMoved } from '../../../game/turns/queries.ts';
import { hasCards, onCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Form, StepperField, TextField } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../link/context.ts';
import { SideTag } from '../../parts/roster/marks.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { unsentLances } from '../../parts/roster/unsent.ts';
import { lancesLabel } from '../../parts/wording.ts';
import { CardsToGive } from '../units/entry.ts';

interface Props {
  side: SideView;
  player: PlayerView;
  onClose: () => void;
}

/** Sends one command and closes the sheet. The tap that opened the sheet cannot land on it. */
function useHeldFinish(onClose: () => void): { held: boolean; finish: (command: Command) => void } {
  return { held: useHeld(''), finish: useFinish(onClose) };
}

function teammatesOf({ side, player }: Props): PlayerView[] {
  return side.players.filter(({ id }) => id !== player.id);
}

export function GiveSheet(props: Props): JSX.Element {
  const { player, onClose } = props;
  const session = useSession();
  const { view } = session;
  const { held, finish } = useHeldFinish(onClose);
  const paperLeft = player.onPaper + unsentLances(session, player.id);
  const teammates = teammatesOf(props);
  const [toId, setToId] = useState(teammates[0]?.id);
  const carded = onCards(player) > 0;
  const [onPaper, setOnPaper] = useState(carded ? 0 : 1);
  const [pieceIds, setPieceIds] = useState<string[]>([]);
  const lances = onPaper + pieceIds.length;
  const [first, setFirst] = useState<'unmoved' | 'moved'>('unmoved');
  const receiver = teammates.find(({ id }) => id === toId);
  return (
    <Sheet title={`Give from ${player.name}`} onClose={onClose}>
      <Choice
        label="To"
        options={teammates.map(({ id, name }) => ({ value: id, label: name }))}
        value={toId ?? null}
        onChange={setToId}
      />
      {carded && <CardsToGive player={player} pickedIds={pieceIds} onChange={setPieceIds} />}
      {paperLeft > 0 && (
        <StepperField
          label={carded ? `${lancesLabel(view)} on paper` : lancesLabel(view)}
          hint={`${player.name} has ${paperLeft}.`}
          value={onPaper}
          min={carded ? 0 : 1}
          max={paperLeft}
          onChange={setOnPaper}
        />
      )}
      {pieceIds.length === 0 && onPaper > 0 && isPartlyMoved(view, player) && (
        <Choice
          label="Which go first"
          options={[
            { value: 'unmoved', label: `Unmoved (${player.unmoved})` },
            { value: 'moved', label: `Moved (${player.lances - player.unmoved})` },
          ]}
          value={first}
          onChange={setFirst}
        />
      )}
      {receiver && (
        <Button
          kind="primary"
          held={held}
          disabled={lances === 0}
          onClick={() =>
            finish({
              type: 'giveLances',
              fromId: player.id,
              toId: receiver.id,
              lances,
              ...(pieceIds.length > 0 ? { pieceIds } : { first }),
            })
          }
        >
          Give {lanceCount(view, lances)} to {receiver.name}
        </Button>
      )}
    </Sheet>
  );
}

export function RemoveSheet(props: Props): JSX.Element {
  const { player, onClose } = props;
  const session = useSession();
  const { view, who } = session;
  const lances = player.lances + unsentLances(session, player.id);
  const { held, finish } = useHeldFinish(onClose);
  const own = who.playerIds.length === 1 && who.playerIds.includes(player.id);
  const remove = { type: 'removePlayer', playerId: player.id } as const;
  // Reserves and wrecks count as no lances, and can be inherited all the same.
  const cards = player.force.flatMap(({ unitIds }) => unitIds).length;
  const holding = lances > 0 ? lanceCount(view, lances) : count(cards, 'card');
  return (
    <Sheet title={own ? 'Leave the game?' : `Remove ${player.name}?`} onClose={onClose}>
      {lances + cards === 0 ? (
        <Button kind="primary" held={held} onClick={() => finish(remove)}>
          {own ? 'Leave' : `Remove ${player.name}`}
        </Button>
      ) : (
        <>
          <p>
            Who takes over{' '}
            {own ? (
              'your'
            ) : (
              <>
                <bdi>{player.name}</bdi>'s
              </>
            )}{' '}
            {holding}?
          </p>
          {teammatesOf(props).map((heir) => (
            <Button key={heir.id} held={held} onClick={() => finish({ ...remove, heirId: heir.id })}>
              <span>
                <bdi>{heir.name}</bdi> takes over
              </span>
            </Button>
          ))}
          <Button kind="danger" held={held} onClick={() => finish({ ...remove, withLances: true })}>
            Take {holding} off the table too
          </Button>
        </>
      )}
      {session.folded && hasCards(view) && (
        <p class="hint">
          Any reserves leave too, unless a teammate takes over. Show all, in Teams, shows them.
        </p>
      )}
    </Sheet>
  );
}

export function EditPlayerSheet({ side, player, onClose }: Props): JSX.Element {
  const { view } = useSession();
  const { held, finish } = useHeldFinish(onClose);
  const [first] = useState(player.name);
  const [name, setName] = useState(first);
  const renamed = name !== first;
  const rename = (): void => {
    if (!nameProblem(name)) finish({ type: 'renamePlayer', playerId: player.id, name });
  };
  const changeSide = (sideId: string): void => {
    if (nameProblem(name)) return;
    if (renamed) rename();
    finish({ type: 'changeSide', playerId: player.id, sideId });
  };
  return (
    <Sheet title={`Edit ${player.name}`} onClose={onClose}>
      <Form onSubmit={rename}>
        <AskBeforeLeaving unsaved={renamed} />
        <TextField label="Name" value={name} onInput={setName} problem={nameProblem(name)} />
        <Button submit disabled={!renamed}>
          Save the name
        </Button>
      </Form>
      <h3>Change side, with {lanceCount(view, player.lances)}</h3>
      {view.sides
        .filter(({ id }) => id !== (player.joiningId ?? side.id))
        .map((other) => (
          <Button key={other.id} held={held} onClick={() => changeSide(other.id)}>
            {other.id === side.id ? 'Stay with' : 'Go over to'} <SideTag side={other} />
          </Button>
        ))}
    </Sheet>
  );
}

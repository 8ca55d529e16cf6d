import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { Problem, Stepper, TextField } from '../../kit/forms/fields.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { linkTo } from '../../link/gameLink.ts';
import { myGame } from '../../link/myGames.ts';
import { openNewGame } from '../../link/newGame.ts';
import { IdentityFields, SecretFields } from '../../parts/roster/IdentityFields.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { lancesLabel } from '../../parts/wording.ts';
import { takeParameter } from '../../platform/router.ts';
import { stored } from '../../platform/storage.ts';
import {
  blankDraft,
  blankPlayer,
  blankSide,
  type Draft,
  defaultName,
  draftFrom,
  isUntouched,
  type PlayerDraft,
  type SideDraft,
  toSetup,
} from './draft.ts';
import './setup.css';

/** A half-filled form survives a reload, or a phone call. */
const saved = stored<Draft | null>('setup', null);

interface SideFormProps {
  side: SideDraft;
  counted: string;
  checked: boolean;
  onChange: (side: SideDraft) => void;
  onRemove: (() => void) | undefined;
}

/** Enter goes on to the next name, past the steppers, so that a list is typed without the mouse. */
function toNextName({ key, target, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const names = [...currentTarget.querySelectorAll<HTMLInputElement>('input.input')];
  names[names.indexOf(target) + 1]?.focus();
}

function SideForm({ side, counted, checked, onChange, onRemove }: SideFormProps): JSX.Element {
  // There is always one empty row to type the next name into.
  const setPlayers = (players: PlayerDraft[]): void => {
    const last = players.at(-1);
    onChange({ ...side, players: last && isUntouched(last) ? players : [...players, blankPlayer()] });
  };
  return (
    <section
      class="panel sided stack"
      style={sideStyle(side)}
      aria-label={side.name || 'Side'}
      onKeyDown={toNextName}
    >
      <IdentityFields
        label={side.secret ? 'Cover name' : 'Side name'}
        value={side}
        checked={checked}
        onChange={(identity) => onChange({ ...side, ...identity })}
      />
      <div class="stack tight">
        <p class="row field-label" aria-hidden="true">
          <span class="grow">Players, in turn order</span>
          <span class="stepper-heading">{counted}</span>
        </p>
        {side.players.map((player, index) => (
          <div key={player.key} class="row player-draft">
            <TextField
              class="grow"
              bare
              label={`Player ${index + 1}`}
              placeholder="Add a player"
              value={player.name}
              problem={checked && !isUntouched(player) ? nameProblem(player.name) : undefined}
              onInput={(name) =>
                setPlayers(side.players.with(index, { ...player, name, ...(name === '' && { lances: 1 }) }))
              }
            />
            <Stepper
              label={`${player.name || `Player ${index + 1}`}'s ${counted.toLowerCase()}`}
              value={player.lances}
              disabled={isUntouched(player)}
              max={LIMITS.lancesPerPlayer}
              onChange={(lances) => setPlayers(side.players.with(index, { ...player, lances }))}
            />
          </div>
        ))}
      </div>
      <SecretFields
        value={side.secret}
        checked={checked}
        onChange={(secret) => onChange({ ...side, secret })}
      />
      {onRemove && (
        <Button kind="quiet" icon="close" onClick={onRemove}>
          Remove this side
        </Button>
      )}
    </section>
  );
}

/** "Play again" names the earlier game in `?from=`. */
async function copyEarlierGame(): Promise<void> {
  const code = takeParameter('from');
  if (!code) return;
  const link = linkTo(code);
  const own = await link.call(myGame(code)?.token ?? null, 'readView');
  const signedOut = own instanceof Refusal && own.kind === 'unknownCaller';
  const view = orToast(signedOut ? await link.call(null, 'readView') : own);
  if (!view) return;
  const draft = draftFrom(view);
  saved.set({
    ...draft,
    sides: draft.sides.map((side) => ({ ...side, players: [...side.players, blankPlayer()] })),
  });
}

export function Setup(): JSX.Element {
  const [blank] = useState(blankDraft);
  const [checked, setChecked] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void copyEarlierGame(), []);
  const draft = saved.value ?? blank;
  const setSides = (sides: SideDraft[]): void => void saved.set({ ...draft, sides });

  const create = async (): Promise<void> => {
    setChecked(true);
    const setup = toSetup(draft);
    if (!setup) {
      // The fields are marked by the render that is about to come.
      requestAnimationFrame(() => document.querySelector<HTMLElement>('[aria-invalid]')?.focus());
      return;
    }
    const failure = await openNewGame(setup);
    setProblem(failure);
    if (!failure) saved.set(null);
  };
  const clear = async (): Promise<void> => {
    if (await confirm({ title: 'Clear the whole form?', action: 'Clear it' })) saved.set(null);
  };
  const startOver = saved.value && (
    <Button kind="quiet" onClick={clear}>
      Clear
    </Button>
  );

  return (
    <Page title="New battle" parent="/" aside={startOver} wide>
      <section class="panel">
        <TextField
          label="Name of the game"
          placeholder={defaultName()}
          value={draft.name}
          problem={checked && draft.name.trim() ? nameProblem(draft.name) : undefined}
          onInput={(name) => saved.set({ ...draft, name })}
        />
      </section>
      <div class="columns">
        {draft.sides.map((side, index) => (
          <SideForm
            key={side.key}
            side={side}
            counted={lancesLabel({ settings: { moveBy: draft.settings?.moveBy ?? 'lance' } })}
            checked={checked}
            onChange={(changed) => setSides(draft.sides.with(index, changed))}
            onRemove={
              draft.sides.length > LIMITS.minSides
                ? () => setSides(draft.sides.toSpliced(index, 1))
                : undefined
            }
          />
        ))}
      </div>
      {draft.sides.length < LIMITS.sides && (
        <Button icon="plus" onClick={() => setSides([...draft.sides, blankSide(draft.sides)])}>
          Add a side
        </Button>
      )}
      <p class="hint">
        Players can also add themselves from their phones, and everything can be changed later.
      </p>
      <div class="stack tight create-game">
        <Problem text={problem} />
        <Button kind="primary" onClick={create}>
          Create the game
        </Button>
      </div>
    </Page>
  );
}

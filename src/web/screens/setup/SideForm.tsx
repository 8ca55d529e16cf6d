import type { JSX, TargetedKeyboardEvent } from 'preact';
import { count } from '../../../common/words.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { signed } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { Stepper, TextField } from '../../kit/forms/fields.tsx';
import { IdentityFields, SecretFields } from '../../parts/roster/IdentityFields.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { blankPlayer, isBlank, type PlayerDraft, type SideDraft } from './draft.ts';

interface FormProps<Value> {
  value: Value;
  /** "Lances" or "Units". */
  counted: string;
  checked: boolean;
  onChange: (value: Value) => void;
}

/** Enter goes on to the next name, past the steppers, so that a list is typed without the mouse. */
function toNextName({ key, target, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const names = [...currentTarget.querySelectorAll<HTMLInputElement>('input.input')];
  names[names.indexOf(target) + 1]?.focus();
}

function PlayerRow({
  value: player,
  label,
  counted,
  checked,
  onChange,
}: FormProps<PlayerDraft> & { label: string }): JSX.Element {
  const cards = (player.force ?? []).flatMap(({ reserve, units }) => (reserve ? [] : units)).length;
  return (
    <div>
      <div class="row player-draft">
        <TextField
          class="grow"
          bare
          label={label}
          placeholder="Add a player"
          value={player.name}
          problem={checked && !isBlank(player) ? nameProblem(player.name) : undefined}
          onInput={(name) => onChange({ ...player, name })}
        />
        <Stepper
          label={`${player.name || label}'s ${counted.toLowerCase()}`}
          value={player.lances}
          disabled={isBlank(player)}
          min={player.carded}
          max={LIMITS.lancesPerPlayer}
          onChange={(lances) => onChange({ ...player, lances })}
        />
      </div>
      {cards > 0 && !isBlank(player) && (
        <div class="row">
          <p class="grow hint">With {count(cards, 'unit card')}</p>
          <Button
            kind="quiet"
            label={`Leave out ${player.name}'s cards`}
            onClick={() => onChange({ ...player, force: [], carded: 0 })}
          >
            Leave out
          </Button>
        </div>
      )}
    </div>
  );
}

export function SideForm({
  value: side,
  counted,
  checked,
  onChange,
  onRemove,
}: FormProps<SideDraft> & { onRemove: (() => void) | undefined }): JSX.Element {
  // There is always one empty row to type the next name into.
  const setPlayers = (players: PlayerDraft[]): void => {
    const last = players.at(-1);
    onChange({ ...side, players: last && isBlank(last) ? players : [...players, blankPlayer()] });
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
          <PlayerRow
            key={player.key}
            value={player}
            label={`Player ${index + 1}`}
            counted={counted}
            checked={checked}
            onChange={(changed) => setPlayers(side.players.with(index, changed))}
          />
        ))}
      </div>
      {side.initiativeBonus !== 0 && (
        <div class="row">
          <p class="grow">Initiative {signed(side.initiativeBonus)}</p>
          <Button kind="quiet" onClick={() => onChange({ ...side, initiativeBonus: 0 })}>
            No bonus
          </Button>
        </div>
      )}
      {side.folded ? (
        <div class="row">
          <p class="grow hint">Its secret identity comes along.</p>
          <Button kind="quiet" icon="secret" onClick={() => onChange({ ...side, folded: false })}>
            Show it
          </Button>
        </div>
      ) : (
        <SecretFields
          value={side.secret}
          checked={checked}
          onChange={(secret) => onChange({ ...side, secret })}
        />
      )}
      {onRemove && (
        <Button kind="quiet" icon="close" onClick={onRemove}>
          Remove this side
        </Button>
      )}
    </section>
  );
}

/** The fields that a paper attacker and a paper target share. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { typedSpecials } from '../../../forces/check/typedSpecials.ts';
import type { PaperQuestion } from '../../../rules/abilities/ability.ts';
import { explainSpecial, specialsOffered } from '../../../rules/abilities/glossary.ts';
import type { AttackKind } from '../../../rules/attack/attack.ts';
import { familyOf, type UnitType } from '../../../rules/card/card.ts';
import { TMM_BY_MOVE } from '../../../rules/card/move.ts';
import { ALTITUDE_NAMES, ALTITUDES, type Altitude } from '../../../rules/unit/altitude.ts';
import type { PaperUnit } from '../../../rules/unit/facts.ts';
import { MOVEMENT, type MoveMode } from '../../../rules/unit/moveModes.ts';
import { Choice, TextField } from '../../kit/forms/fields.tsx';
import { type FieldsProps, patcher } from '../../kit/forms/patch.ts';
import { Chips, listChips, Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { AIR_TYPE_KEYS, filledIn, TYPE_KEYS } from './paper.ts';

export interface UnitFieldsProps<Value> extends FieldsProps<Value> {
  /** Only what matters to this kind of attack is asked. By default, `weapon`. */
  kind?: AttackKind;
}

type Props = FieldsProps<PaperUnit> & { label: string };

const MODE_KEYS: Partial<Record<MoveMode, string>> = { still: 'Still', minimum: 'Min. 2"' };

/** With `air`, it offers the aerospace types too. One that is picked is in flight, at Low. */
export function TypeField({ label, air, ...props }: Props & { air?: boolean }): JSX.Element {
  const pick = (type: UnitType): void => {
    const flies = familyOf(type) === 'aerospace';
    const changes = flies !== (familyOf(filledIn(props.value).type) === 'aerospace');
    patcher(props)({
      type,
      ...(changes && { airborne: undefined, motive: undefined, altitude: flies ? 'low' : undefined }),
    });
  };
  return (
    <Choice
      label={label}
      options={Object.entries({ ...TYPE_KEYS, ...(air && AIR_TYPE_KEYS) }).map(([type, key]) => ({
        value: type as UnitType,
        label: key,
      }))}
      value={filledIn(props.value).type}
      onChange={pick}
    />
  );
}

/** Of an aerospace unit, in place of its move and its TMM. */
export function AltitudeField({ label, ...props }: Props): JSX.Element {
  const { airborne, altitude } = filledIn(props.value);
  return (
    <Scale<Altitude | 'landed'>
      label={label}
      values={[...ALTITUDE_NAMES, 'landed']}
      format={(level) => (level === 'landed' ? 'Landed' : ALTITUDES.rows[level].label)}
      value={airborne ? (altitude ?? null) : 'landed'}
      onChange={(level) =>
        patcher(props)(
          level === 'landed' ? { airborne: false, altitude: undefined } : { airborne: true, altitude: level },
        )
      }
    />
  );
}

export function MovedField({ label, modes, ...props }: Props & { modes: readonly MoveMode[] }): JSX.Element {
  return (
    <Scale
      label={label}
      values={modes}
      format={(mode) => MODE_KEYS[mode] ?? MOVEMENT.rows[mode].label}
      value={props.value.moved ?? 'ground'}
      onChange={(moved) => patcher(props)({ moved })}
    />
  );
}

export function TmmField({ label, ...props }: Props): JSX.Element {
  return (
    <Scale
      label={label}
      values={TMM_BY_MOVE.map(({ tmm }): number => tmm)}
      value={filledIn(props.value).tmm}
      onChange={(tmm) => patcher(props)({ tmm })}
    />
  );
}

export function SizeField({ label, ...props }: Props): JSX.Element {
  return (
    <Scale
      label={label}
      values={span(1, 5)}
      value={filledIn(props.value).size}
      onChange={(size) => patcher(props)({ size })}
    />
  );
}

export function SpecialChips({
  label,
  question,
  ...props
}: Props & { question: PaperQuestion }): JSX.Element {
  const set = (specials: string[]): void => patcher(props)({ specials });
  return (
    <Chips label={label} chips={listChips(specialsOffered(question), props.value.specials ?? [], set)} />
  );
}

/** For the specials that carry numbers. It shows those of the chips too, since both edit one list. */
export function SpecialsText({ label, example, ...props }: Props & { example: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const { specials = [] } = props.value;
  const unknown = specials.filter((token) => explainSpecial(token).length === 0);
  return (
    <>
      <TextField
        label={label}
        capitalize="characters"
        placeholder={example}
        value={typedSpecials(typed).join() === specials.join() ? typed : specials.join(', ')}
        onInput={(text) => {
          setTyped(text);
          patcher(props)({ specials: typedSpecials(text) });
        }}
      />
      {unknown.length > 0 && (
        <p class="hint">Not counted: {unknown.join(', ')}. Override the number if they change it.</p>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { count, list } from '../../../common/words.ts';
import { isSpecialCode } from '../../../rules/abilities/table.ts';
import { AS350, FORMAT_NUMBERS, type ForceFormat, type FormatNumber } from '../../../rules/format/format.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Form, Problem, TextField } from '../../kit/forms/fields.tsx';
import { Fold, Toggle } from '../../kit/forms/picks.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import {
  type FormatSwitch,
  numberProblem,
  readTypedFormat,
  type TypedFormat,
  typedFormat,
} from './typedFormat.ts';
import './format.css';

const PRESETS: Record<string, ForceFormat> = {
  150: { points: 150 },
  300: { points: 300 },
  400: { points: 400 },
  AS350,
};

const COUNTS = ['units', 'mechs', 'vehicles', 'infantry', 'protoMechs', 'others', 'leastUnitPoints'] as const;
const SKILLS = ['bestSkill', 'worstSkill', 'unitsAtSkillLimits'] as const;
const FIELDED = ['fieldedPoints', 'fieldedUnits'] as const;

interface FormatSheetProps {
  format: ForceFormat | null | undefined;
  /** A game's format may hold for each player. */
  forGame?: boolean;
  /** Null is no format. The caller closes the sheet. */
  onSave: (format: ForceFormat | null) => unknown;
  onClose: () => void;
}

function textOf(typed: TypedFormat): string {
  return JSON.stringify(readTypedFormat(typed));
}

/** Every limit of a format, any of which may be left blank. */
export function FormatSheet({ format, forGame, onSave, onClose }: FormatSheetProps): JSX.Element {
  const [before] = useState(() => typedFormat(format ?? {}));
  const [typed, setTyped] = useState(before);
  const [tried, setTried] = useState(false);
  const uncheckedId = useId();
  const set = (change: TypedFormat): void => setTyped({ ...typed, ...change });
  const read = readTypedFormat(typed);
  const unknown = read.format?.bannedSpecials?.filter((code) => !isSpecialCode(code)) ?? [];
  const save = (): unknown => (read.problems.length > 0 ? setTried(true) : onSave(read.format));
  const preset = (name: string): TypedFormat => ({
    ...typedFormat(PRESETS[name] ?? {}),
    perPlayer: typed.perPlayer,
  });
  const number = (key: FormatNumber): JSX.Element => (
    <TextField
      key={key}
      class="beside short"
      label={FORMAT_NUMBERS[key].label}
      inputMode="numeric"
      placeholder="Any"
      value={typed[key] ?? ''}
      problem={numberProblem(typed, key)}
      onInput={(text) => set({ [key]: text })}
    />
  );
  const toggle = (key: FormatSwitch, label: string, hint: string): JSX.Element => (
    <Toggle label={label} hint={hint} on={typed[key] ?? false} onChange={(on) => set({ [key]: on })} />
  );
  const note = (...keys: (keyof TypedFormat)[]): string | undefined => {
    const rules = keys.filter((key) => typed[key]).length;
    return rules > 0 ? count(rules, 'rule') : undefined;
  };
  return (
    <Sheet title="Format" onClose={onClose}>
      <Form onSubmit={save}>
        <AskBeforeLeaving unsaved={textOf(typed) !== textOf(before)} />
        <Choice
          label="Start from"
          hint={
            typed.name === AS350.name
              ? "Wolfnet's version 3.0. Check it against your event's packet."
              : undefined
          }
          options={Object.keys(PRESETS).map((name) => ({ value: name, label: name }))}
          value={Object.keys(PRESETS).find((name) => textOf(preset(name)) === textOf(typed)) ?? null}
          onChange={(name) => setTyped(preset(name))}
        />
        {number('points')}
        {forGame && toggle('perPlayer', 'For each player', 'Otherwise a whole side shares the limits.')}
        <div class="stack tight">
          <Fold title="Units and types" note={note(...COUNTS)}>
            {COUNTS.map(number)}
          </Fold>
          <Fold title="Skill" note={note(...SKILLS)}>
            {SKILLS.map(number)}
          </Fold>
          <Fold
            title="Duplicates and specials"
            note={note('perChassis', 'distinctVariants', 'strongJump', 'bannedSpecials')}
          >
            {number('perChassis')}
            {toggle(
              'distinctVariants',
              'No variant twice',
              'Infantry, ProtoMechs and troop carriers may repeat.',
            )}
            {number('strongJump')}
            <TextField
              label="Specials that are not allowed"
              capitalize="characters"
              placeholder="DRO, STL"
              value={typed.bannedSpecials ?? ''}
              onInput={(bannedSpecials) => set({ bannedSpecials })}
            />
            {unknown.length > 0 && <p class="hint">Not a special that Lancecall knows: {list(unknown)}.</p>}
          </Fold>
          <Fold title="Fielding part of it" note={note(...FIELDED, 'protoMechsInFives')}>
            {FIELDED.map(number)}
            {toggle('protoMechsInFives', 'ProtoMechs in fives', 'A game has five of them or none.')}
          </Fold>
          <Fold
            title="Name, era and faction"
            note={read.format?.unchecked && `${read.format.unchecked.length} not checked`}
          >
            <TextField
              label="Name of the format"
              value={typed.name ?? ''}
              onInput={(name) => set({ name })}
            />
            <div class="field">
              <label for={uncheckedId} class="field-label">
                Rules that cards cannot decide, one on each line
              </label>
              <textarea
                id={uncheckedId}
                class="input format-text"
                rows={5}
                placeholder="One faction, in 3025."
                value={typed.unchecked ?? ''}
                onInput={(event) => set({ unchecked: event.currentTarget.value })}
              />
            </div>
          </Fold>
        </div>
        <Problem text={tried ? read.problems[0] : undefined} />
        <Button kind="primary" submit>
          Save the format
        </Button>
        {format && (
          <Button kind="quiet" onClick={() => onSave(null)}>
            Use no format
          </Button>
        )}
      </Form>
    </Sheet>
  );
}

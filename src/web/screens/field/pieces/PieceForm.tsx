import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../../common/text.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { mayEdit } from '../../../../game/engine/rights.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { factorName, groundOf } from '../../../../game/field/ground.ts';
import { BUILDING_USES, defaultFactor, type Terrain } from '../../../../rules/fire/terrain.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, Form, TextField } from '../../../kit/forms/fields.tsx';
import { Fold, Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';
import { ConditionFields } from '../../../parts/field/weatherFields.tsx';
import { groundText } from '../../../parts/field/wording.ts';
import { lineProblem } from '../../../parts/roster/names.ts';

export type PieceFacts = Pick<FieldPiece, 'label' | 'terrain' | 'tf' | 'objective' | 'sideId' | 'conditions'>;

function factorProblem(
  typed: string,
  terrain: Terrain | null,
  optional = terrain !== null,
): string | undefined {
  const sound = typed === '' ? optional : /^\d+$/.test(typed) && Number(typed) <= LIMITS.factor;
  return sound ? undefined : `A ${factorName(terrain)} is a whole number from 0 to ${LIMITS.factor}.`;
}

interface PieceFormProps {
  piece: PieceFacts;
  /** Of a piece that has taken damage: its TF or CF before that. */
  startTf?: number;
  action: string;
  /** It is called with only the fields that were changed, so that damage done meanwhile is not written over. */
  onSave: (change: Partial<PieceFacts> & { startTf?: number }) => void;
}

export function PieceForm({ piece, startTf, action, onSave }: PieceFormProps): JSX.Element {
  const { view, who } = useSession();
  const [change, setChange] = useState<Partial<PieceFacts>>({});
  const [typed, setTyped] = useState<string>();
  const [typedStart, setTypedStart] = useState<string>();
  const { label, terrain, tf, objective, sideId, conditions } = { ...piece, ...change };
  const set = (more: Partial<PieceFacts>): void => setChange({ ...change, ...more });
  // What is left follows a corrected start, until it is typed in as well.
  const shift =
    startTf !== undefined && /^\d+$/.test(typedStart?.trim() ?? '') ? Number(typedStart) - startTf : 0;
  const factor = (typed ?? String(shift === 0 ? (tf ?? '') : Math.max(0, (tf ?? 0) + shift))).trim();
  const problems = {
    label: lineProblem(oneLine(label), 'label', LIMITS.labelLength),
    factor: factorProblem(factor, terrain),
    start: typedStart === undefined ? undefined : factorProblem(typedStart.trim(), terrain, false),
  };
  const save = (): void => {
    if (Object.values(problems).some(Boolean)) return;
    onSave({
      ...change,
      ...('label' in change && { label: oneLine(label) }),
      ...(typed !== undefined && { tf: factor === '' ? null : Number(factor) }),
      ...(typedStart !== undefined && { startTf: Number(typedStart) }),
    });
  };
  const changeKind = (kind: Terrain): void => {
    set({ terrain: kind });
    if (!objective) setTyped(String(groundOf({ terrain: kind }).tf ?? ''));
  };
  return (
    <Form onSubmit={save}>
      <AskBeforeLeaving unsaved={Object.keys(change).length > 0 || (typed ?? typedStart) !== undefined} />
      <TextField
        label="Label"
        value={label}
        problem={problems.label}
        onInput={(text) => set({ label: text })}
      />
      <TextField
        label={factorName(terrain)}
        inputMode="numeric"
        placeholder="None"
        value={factor}
        problem={problems.factor}
        onInput={setTyped}
      />
      {startTf !== undefined && (
        <TextField
          label="Before any damage"
          inputMode="numeric"
          value={typedStart ?? String(startTf)}
          problem={problems.start}
          onInput={setTypedStart}
        />
      )}
      {terrain && factorName(terrain) === 'CF' && (
        <Choice
          label="Usual CF"
          options={BUILDING_USES.map((use) => {
            const value = String(defaultFactor(terrain, use));
            return { value, label: `${value} ${use}` };
          })}
          value={factor}
          onChange={setTyped}
        />
      )}
      {terrain && mayEdit(who) && (
        <Toggle
          label="It is an objective"
          hint="Shown on every phone and the TV."
          on={objective}
          onChange={(on) => set({ objective: on, ...(!on && { sideId: null }) })}
        />
      )}
      {objective && (
        <Choice<string | null>
          label="Owner"
          options={[
            { value: null, label: 'Nobody' },
            ...view.sides.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={sideId}
          onChange={(owner) => set({ sideId: owner })}
        />
      )}
      <Fold title="Terrain" note={terrain ? groundText({ terrain, tf }) : 'None, so it cannot burn'}>
        <TerrainKeys value={terrain} onPick={changeKind} />
      </Fold>
      {terrain && view.settings.fire && (
        <ConditionFields
          title="Only here"
          value={conditions}
          onChange={(list) => set({ conditions: list })}
        />
      )}
      <Button kind="primary" submit>
        {action}
      </Button>
    </Form>
  );
}

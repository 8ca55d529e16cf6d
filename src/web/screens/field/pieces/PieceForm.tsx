import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../../common/text.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { mayEdit } from '../../../../game/engine/rights.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { factorName, groundOf } from '../../../../game/field/ground.ts';
import { BUILDING_USES, defaultFactor, type Terrain } from '../../../../rules/fire/terrain.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice, Form, TextField } from '../../../kit/forms/fields.tsx';
import { Fold, Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';
import { groundText } from '../../../parts/field/wording.ts';
import { lineProblem } from '../../../parts/roster/names.ts';
import { ConditionFields } from '../Weather.tsx';

export type PieceFacts = Pick<FieldPiece, 'label' | 'terrain' | 'tf' | 'objective' | 'sideId' | 'conditions'>;

function factorProblem(typed: string, terrain: Terrain | null): string | undefined {
  const sound = typed === '' ? terrain !== null : /^\d+$/.test(typed) && Number(typed) <= LIMITS.factor;
  return sound ? undefined : `A ${factorName(terrain)} is a whole number from 0 to ${LIMITS.factor}.`;
}

interface PieceFormProps {
  piece: PieceFacts;
  action: string;
  /** It is called with only the fields that were changed, so that damage done meanwhile is not written over. */
  onSave: (change: Partial<PieceFacts>) => void;
}

export function PieceForm({ piece, action, onSave }: PieceFormProps): JSX.Element {
  const { view, who } = useSession();
  const [change, setChange] = useState<Partial<PieceFacts>>({});
  const [typed, setTyped] = useState<string>();
  const { label, terrain, tf, objective, sideId, conditions } = { ...piece, ...change };
  const set = (more: Partial<PieceFacts>): void => setChange({ ...change, ...more });
  const factor = (typed ?? String(tf ?? '')).trim();
  const problems = {
    label: lineProblem(oneLine(label), 'label', LIMITS.labelLength),
    factor: factorProblem(factor, terrain),
  };
  const save = (): void => {
    if (problems.label || problems.factor) return;
    onSave({
      ...change,
      ...('label' in change && { label: oneLine(label) }),
      ...(typed !== undefined && { tf: factor === '' ? null : Number(factor) }),
    });
  };
  const changeKind = (kind: Terrain): void => {
    set({ terrain: kind });
    if (!objective) setTyped(String(groundOf({ terrain: kind }).tf ?? ''));
  };
  return (
    <Form onSubmit={save}>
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

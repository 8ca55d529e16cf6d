import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  duplicateUnit,
  isDamaged,
  moveUnit,
  type Place,
  removeUnit,
  repaired,
  replaceUnit,
  unitAt,
  withCard,
} from '../../../../forces/edit.ts';
import type { Force, ForceUnit } from '../../../../forces/force.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { CardForm } from '../card/CardForm.tsx';
import { damageSummary } from '../wording.ts';
import type { Edit } from './editing.ts';

const LABELS = { nickname: 'Nickname', pilot: 'Pilot' } as const;

interface UnitSheetProps {
  force: Force;
  place: Place;
  edit: Edit;
  onClose: () => void;
}

export function UnitSheet({ force, place, edit, onClose }: UnitSheetProps): JSX.Element | null {
  const [step, setStep] = useState<'menu' | 'card' | keyof typeof LABELS>('menu');
  const unit = unitAt(force, place);
  if (!unit) return null;
  const finish: Edit = (change) => {
    edit(change);
    onClose();
  };
  const become = (changed: ForceUnit): void => finish((now) => replaceUnit(now, place, changed));
  const remove = async (): Promise<void> => {
    if (await confirm({ title: `Delete ${unit.card.name}?`, action: 'Delete it' }))
      finish((now) => removeUnit(now, place));
  };

  if (step === 'card') {
    return (
      <Sheet title="Edit the card" onClose={onClose}>
        <CardForm card={unit.card} action="Save" onSave={(card) => become(withCard(unit, card))} />
      </Sheet>
    );
  }
  if (step !== 'menu') {
    const rename = (name: string): void => become({ ...unit, [step]: name || undefined });
    return (
      <NameSheet title={LABELS[step]} name={unit[step] ?? ''} optional onSave={rename} onClose={onClose} />
    );
  }
  const others = force.lances.map(({ name }, value) => ({ value, label: name })).toSpliced(place.lance, 1);
  return (
    <Sheet title={unit.card.name} onClose={onClose}>
      <div class="menu">
        <MenuItem icon="edit" title="Edit the card" to={() => setStep('card')} />
        <MenuItem icon="flag" title={LABELS.nickname} hint={unit.nickname} to={() => setStep('nickname')} />
        <MenuItem icon="players" title={LABELS.pilot} hint={unit.pilot} to={() => setStep('pilot')} />
        {isDamaged(unit) && (
          <MenuItem icon="undo" title="Repair" hint={damageSummary(unit)} to={() => become(repaired(unit))} />
        )}
        <MenuItem icon="plus" title="Duplicate" to={() => finish((now) => duplicateUnit(now, place))} />
        <MenuItem icon="close" title="Delete" to={remove} />
      </div>
      {others.length > 0 && (
        <Choice
          label="Move to"
          options={others}
          value={null}
          onChange={(lance) => finish((now) => moveUnit(now, place, lance))}
        />
      )}
    </Sheet>
  );
}

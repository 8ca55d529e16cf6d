import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  changeUnit,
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
import { abilityNames, type Force, type ForceUnit } from '../../../../forces/force.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { CardForm } from '../card/CardForm.tsx';
import { damageSummary } from '../wording.ts';
import { AbilitySheet } from './AbilitySheet.tsx';
import type { Edit } from './editing.ts';

const LABELS = { nickname: 'Nickname', pilot: 'Pilot' } as const;

interface UnitSheetProps {
  force: Force;
  place: Place;
  edit: Edit;
  onClose: () => void;
}

export function UnitSheet({ force, place, edit, onClose }: UnitSheetProps): JSX.Element | null {
  const [step, setStep] = useState<'menu' | 'card' | 'abilities' | keyof typeof LABELS>('menu');
  const unit = unitAt(force, place);
  if (!unit) return null;
  const finish: Edit = (change) => {
    edit(change);
    onClose();
  };
  const become = (changed: ForceUnit): void => finish((now) => replaceUnit(now, place, changed));
  const change = (how: (unit: ForceUnit) => ForceUnit): void => edit((now) => changeUnit(now, place, how));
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
  if (step === 'abilities') return <AbilitySheet unit={unit} onChange={change} onClose={onClose} />;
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
        <MenuItem
          icon="rules"
          title="Pilot abilities"
          hint={abilityNames(unit).join(', ')}
          to={() => setStep('abilities')}
        />
        {isDamaged(unit) && (
          <MenuItem icon="undo" title="Repair" hint={damageSummary(unit)} to={() => become(repaired(unit))} />
        )}
        <MenuItem icon="plus" title="Duplicate" to={() => finish((now) => duplicateUnit(now, place))} />
        <MenuItem icon="close" title="Delete" to={remove} />
      </div>
      <Toggle
        label="Commander"
        hint="Of the force, or a sub-commander"
        on={Boolean(unit.commander)}
        onChange={(on) => change((now) => ({ ...now, commander: on || undefined }))}
      />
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

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import {
  addUnit,
  removeLance,
  removeUnit,
  renameLance,
  replaceUnit,
  withCard,
} from '../../../../forces/edit.ts';
import type { Force, ForceUnit, Lance } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { SKILL } from '../../../../rules/card/ranges.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { span } from '../../../kit/lists.ts';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { CardForm } from '../card/CardForm.tsx';
import { unfinishedName } from '../card/useTypedCard.ts';
import { CatalogSheet } from '../catalog/CatalogSheet.tsx';
import { Points, UnitLines } from '../UnitLines.tsx';
import { unitsSummary } from '../wording.ts';
import type { Edit } from './editing.ts';
import { FormationRow } from './FormationRow.tsx';

const SKILLS = span(SKILL.best, SKILL.worst);

interface ForceUnitRowProps {
  unit: ForceUnit;
  onOpen: () => void;
  onChange: (unit: ForceUnit) => void;
}

function ForceUnitRow({ unit, onOpen, onChange }: ForceUnitRowProps): JSX.Element {
  const { card } = unit;
  return (
    <li class="row">
      <button type="button" class="menu-item" onClick={onOpen}>
        <UnitLines
          card={card}
          unit={unit}
          note={[`Size ${card.size}`, card.role].filter(Boolean).join(' · ')}
        />
      </button>
      <span class="force-cost force-skill">
        <Points card={card} />
        <select
          class="input"
          aria-label={`Skill of ${card.name}`}
          value={card.skill}
          onChange={(event) =>
            onChange(withCard(unit, { ...card, skill: Number(event.currentTarget.value) }))
          }
        >
          {SKILLS.map((skill) => (
            <option key={skill} value={skill}>
              Skill {skill}
            </option>
          ))}
        </select>
      </span>
    </li>
  );
}

interface LancePanelProps {
  force: Force;
  lance: Lance;
  at: number;
  edit: Edit;
  /** Opens with the card form up. */
  typing: boolean;
  onOpenUnit: (unit: number) => void;
}

export function LancePanel({ force, lance, at, edit, typing, onOpenUnit }: LancePanelProps): JSX.Element {
  const [sheet, setSheet] = useState<'name' | 'card' | 'catalog' | null>(typing ? 'card' : null);
  const unfinished = sheet === 'card' ? undefined : unfinishedName();
  const close = (): void => setSheet(null);
  const add = (card: Card): void => edit((force) => addUnit(force, at, card));
  const addLast = (card: Card): void => {
    add(card);
    close();
  };
  const remove = async (): Promise<void> => {
    const detail = `It has ${count(lance.units.length, 'unit')}, which will be deleted too.`;
    if (
      lance.units.length === 0 ||
      (await confirm({ title: `Delete ${lance.name}?`, detail, action: 'Delete it' }))
    )
      edit((force) => removeLance(force, at));
  };
  return (
    <section class="panel force-lance" aria-label={lance.name}>
      <div class="row">
        <div class="grow">
          <h2>
            <bdi>{lance.name}</bdi>
          </h2>
          <p class="hint">{unitsSummary(lance.units)}</p>
        </div>
        <Button kind="quiet" icon="edit" label={`Rename ${lance.name}`} onClick={() => setSheet('name')} />
        <Button kind="quiet" icon="close" label={`Delete ${lance.name}`} onClick={remove} />
      </div>
      <FormationRow lance={lance} at={at} edit={edit} />
      <ul class="menu">
        {lance.units.map((unit, number) => (
          <ForceUnitRow
            key={number}
            unit={unit}
            onOpen={() => onOpenUnit(number)}
            onChange={(changed) => edit((force) => replaceUnit(force, { lance: at, unit: number }, changed))}
          />
        ))}
      </ul>
      <div class="choices">
        <Button icon="plus" onClick={() => setSheet('card')}>
          <span class="one-line">{unfinished ? `Finish ${unfinished}` : 'Type a card'}</span>
        </Button>
        <Button icon="plus" onClick={() => setSheet('catalog')}>
          From catalog
        </Button>
      </div>
      {sheet === 'name' && (
        <NameSheet
          title="Rename the lance"
          name={lance.name}
          onSave={(name) => edit((force) => renameLance(force, at, name))}
          onClose={close}
        />
      )}
      {sheet === 'card' && (
        <Sheet title={`Card ${lance.units.length + 1} of ${lance.name}`} onClose={close}>
          {lance.units.length > 0 && (
            <p class="hint" role="status">
              So far: {lance.units.map(({ card }) => card.name).join(', ')}
            </p>
          )}
          <CardForm action="Add and close" onSave={addLast} run={{ onNext: add, onDone: close }} />
        </Sheet>
      )}
      {sheet === 'catalog' && (
        <CatalogSheet
          force={force}
          lance={lance}
          onAdd={add}
          onTakeBack={() => edit((force) => removeUnit(force, { lance: at, unit: lance.units.length - 1 }))}
          onClose={close}
        />
      )}
    </section>
  );
}

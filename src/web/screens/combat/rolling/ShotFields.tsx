/** What the cards cannot say about an attack. */

import type { ComponentChildren, JSX } from 'preact';
import { type Aimed, isPieceParty, type Shot, unitOfParty } from '../../../../game/combat/shot.ts';
import type { CardParty, Party } from '../../../../game/damage/party.ts';
import { asInCombat, modesOf, statusNow } from '../../../../game/units/status.ts';
import { type Attack, isCharge, isPhysical } from '../../../../rules/attack/attack.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { MOVEMENT } from '../../../../rules/unit/moveModes.ts';
import { TextField } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  RangeField,
  SituationDetails,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { MovedField, TmmField } from '../../../parts/attack/unitFields.tsx';
import { nameProblem } from '../../../parts/roster/names.ts';
import { LeadingRows } from './LeadingRows.tsx';

function paperOf({ value, onChange }: FieldsProps<Party>): FieldsProps<PaperUnit> | undefined {
  return 'paper' in value
    ? { value: value.paper, onChange: (paper) => onChange({ ...value, paper }) }
    : undefined;
}

interface NameFieldProps extends FieldsProps<Party> {
  label: string;
  hint?: string;
}

function NameField({ label, hint = 'Optional', value, onChange }: NameFieldProps): JSX.Element | null {
  if (!('paper' in value)) return null;
  const { name = '' } = value;
  return (
    <TextField
      label={label}
      placeholder={hint}
      value={name}
      problem={name.trim() ? nameProblem(name) : undefined}
      onInput={(typed) => onChange({ ...value, name: typed })}
    />
  );
}

interface CardMoveProps {
  title: string;
  value: CardParty;
  onChange: (party: Party) => void;
}

/** Stands in for a card's move that was not marked, or was marked wrongly. */
function CardMove({ title, value, onChange }: CardMoveProps): JSX.Element | null {
  const { view } = useSession();
  const unit = unitOfParty(view, value);
  const modes = unit ? modesOf(statusNow(asInCombat(unit), view.settings.rules)) : [];
  if (!unit || modes.length === 0) return null;
  const moved = value.moved ?? unit.move?.mode;
  return (
    <Fold title={title} note={moved ? MOVEMENT.rows[moved].label : 'not marked'}>
      <MovedField
        label="For this attack"
        modes={modes}
        value={{ moved }}
        onChange={(facts) => onChange({ ...value, moved: facts.moved })}
      />
    </Fold>
  );
}

interface ShotFieldsProps extends FieldsProps<Shot> {
  aimed: Aimed;
  maxOverheat: number;
  /** What else is asked, before and after woods and cover. */
  first: ComponentChildren;
  last: ComponentChildren;
}

export function ShotFields({ aimed, maxOverheat, first, last, ...props }: ShotFieldsProps): JSX.Element {
  const { view } = useSession();
  const { rules } = view.settings;
  const shot = props.value;
  const set = patcher(props);
  const { hullDown, attackerHullDown, inchesMoved } = aimed.attack;
  const attack: FieldsProps<Attack> = {
    value: { ...shot.attack, hullDown, attackerHullDown, inchesMoved },
    onChange: (value) => set({ attack: value }),
  };
  const attacker: FieldsProps<Party> = {
    value: shot.attacker,
    onChange: (value) => set({ attacker: value }),
  };
  const target: FieldsProps<Party> | undefined = isPieceParty(shot.target)
    ? undefined
    : { value: shot.target, onChange: (value) => set({ target: value }) };
  const paperAttacker = paperOf(attacker);
  const paperTarget = target && paperOf(target);
  const { kind = 'weapon' } = shot.attack;
  const physical = isPhysical(kind);
  const rams = isCharge(kind);
  // Without a figure of its own, a declared charge would fall back on the declared one while the field is being retyped.
  const declared = unitOfParty(view, shot.attacker)?.move?.charge;
  const byDistance = rules.chargeDamage === 'byDistance';

  return (
    <>
      {!physical && <RangeField {...attack} />}
      {paperAttacker && (!physical || kind === 'antiMech') && (
        <DamageValueField label={physical ? 'Short damage' : undefined} {...attack} />
      )}
      {paperAttacker && <AttackerFields kind={kind} {...paperAttacker} />}
      {paperTarget && <TargetFields kind={kind} {...paperTarget} />}
      {target && (
        <NameField label="Target's name" hint="Optional: tells them which card to mark" {...target} />
      )}
      <OverheatField most={maxOverheat} {...attack} />
      <LeadingRows aimed={aimed} {...props} />
      {rams && byDistance && (
        <InchesField
          label="Inches moved"
          value={inchesMoved}
          onChange={(inches) => patcher(attack)({ inchesMoved: inches ?? (declared ? 0 : undefined) })}
        />
      )}
      {rams && !byDistance && paperAttacker && <TmmField label="Attacker's TMM" {...paperAttacker} />}
      {first}
      <CoverFields rules={rules} {...attack} />
      {last}
      {'unitId' in shot.attacker && (
        <CardMove title="Attacker moved:" value={shot.attacker} onChange={attacker.onChange} />
      )}
      {target && 'unitId' in target.value && (
        <CardMove title="Target moved:" value={target.value} onChange={target.onChange} />
      )}
      {paperAttacker && <AttackerDetails kind={kind} {...paperAttacker} />}
      {paperTarget && <TargetDetails kind={kind} {...paperTarget} />}
      <SituationDetails rules={rules} {...attack} />
      <NameField label="Attacker's name" {...attacker} />
    </>
  );
}

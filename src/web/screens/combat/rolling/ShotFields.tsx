/** What the cards cannot say about an attack. */

import type { ComponentChildren, JSX } from 'preact';
import { type Aimed, feudOf, isPieceParty, type Shot, unitOfParty } from '../../../../game/combat/shot.ts';
import type { CardParty, Party } from '../../../../game/damage/party.ts';
import { jammerAgainst, linkageOf, mayHaveField } from '../../../../game/networks/networks.ts';
import { spentAbilities } from '../../../../game/pilots/uses.ts';
import { playsAbilities } from '../../../../game/settings/settings.ts';
import { isFlying } from '../../../../game/units/flight.ts';
import { asInCombat, modesOf, statusNow } from '../../../../game/units/status.ts';
import { modeOf } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { type Attack, isCharge, isPhysical } from '../../../../rules/attack/attack.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { MOVEMENT } from '../../../../rules/unit/moveModes.ts';
import { TextField } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { BatteryField, DistanceField } from '../../../parts/attack/AirFields.tsx';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import { EquipmentFields } from '../../../parts/attack/EquipmentFields.tsx';
import { MunitionFields } from '../../../parts/attack/MunitionFields.tsx';
import { PilotFold, PilotQuestions } from '../../../parts/attack/PilotFields.tsx';
import {
  askedOf,
  CircumstanceFields,
  type Known,
  type RuleFieldsProps,
  SupportFields,
} from '../../../parts/attack/RuleFields.tsx';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  SituationDetails,
  SmokeField,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { MovedField, TmmField } from '../../../parts/attack/unitFields.tsx';
import { nameProblem } from '../../../parts/roster/names.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { ownerOf, partyKey } from '../parties.ts';
import { KindField } from './KindField.tsx';
import { SpotterField } from './SpotterField.tsx';

export function paperOf({ value, onChange }: FieldsProps<Party>): FieldsProps<PaperUnit> | undefined {
  return 'paper' in value
    ? { value: value.paper, onChange: (paper) => onChange({ ...value, paper }) }
    : undefined;
}

interface NameFieldProps extends FieldsProps<Party> {
  label: string;
  hint?: string;
}

export function NameField({ label, hint = 'Optional', value, onChange }: NameFieldProps): JSX.Element | null {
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
export function CardMove({ title, value, onChange }: CardMoveProps): JSX.Element | null {
  const { view } = useSession();
  const unit = unitOfParty(view, value);
  const modes = unit ? modesOf(statusNow(asInCombat(unit), view.settings.rules)) : [];
  if (!unit || modes.length === 0 || isFlying(unit)) return null;
  const moved = value.moved ?? modeOf(unit);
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

function knownOf(view: View, shot: Shot): Known {
  const { attacker, target, spotter } = shot;
  const unit = unitOfParty(view, attacker);
  const linkage = 'unitId' in attacker ? linkageOf(view, attacker.unitId) : undefined;
  const targetSide = ownerOf(view, target)?.side;
  return {
    network: linkage && { linked: linkage.mayBeLinked, jammer: jammerAgainst(view, partyKey(attacker)) },
    spotter: spotter !== undefined,
    noFieldOverTarget: targetSide && !mayHaveField(view, targetSide),
    feud: feudOf(view, shot),
    spentAbilities: unit && spentAbilities(unit, view.round),
  };
}

interface ShotFieldsProps extends FieldsProps<Shot> {
  aimed: Aimed;
  maxOverheat: number;
  /** What else is asked, before woods and cover, and in the last fold. */
  first: ComponentChildren;
  folded: ComponentChildren;
}

export function ShotFields({ aimed, maxOverheat, first, folded, ...props }: ShotFieldsProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { rules, fire } = view.settings;
  const shot = props.value;
  const set = patcher(props);
  const { hullDown, attackerHullDown, inchesMoved, atFoliage, spotting } = aimed.attack;
  const attack: FieldsProps<Attack> = {
    value: { ...shot.attack, hullDown, attackerHullDown, inchesMoved, atFoliage, spotting },
    onChange: (value) => set({ attack: value }),
  };
  const asking: RuleFieldsProps = {
    attacker: aimed.attacker,
    target: aimed.target,
    rules,
    fire,
    known: knownOf(viewWithQueuedHits(session), shot),
    ...attack,
  };
  const smoke = askedOf(asking).includes('smoke') && <SmokeField rules={rules} {...attack} />;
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
      {!physical && <DistanceField {...asking} />}
      <BatteryField attacker={aimed.attacker} {...attack} />
      {paperAttacker && (!physical || kind === 'antiMech') && !shot.attack.extra && (
        <DamageValueField label={physical ? 'Short damage' : undefined} {...attack} />
      )}
      {paperAttacker && <AttackerFields kind={kind} {...paperAttacker} />}
      {paperTarget && <TargetFields kind={kind} {...paperTarget} />}
      {target && (
        <NameField label="Target's name" hint="Optional: tells them which card to mark" {...target} />
      )}
      <KindField aimed={aimed} {...props} />
      {askedOf(asking).includes('spotterAttacked') && <SpotterField aimed={aimed} {...props} />}
      <SupportFields {...asking} />
      {rams && byDistance && (
        <InchesField
          label="Inches moved"
          value={inchesMoved}
          onChange={(inches) => patcher(attack)({ inchesMoved: inches ?? (declared ? 0 : undefined) })}
        />
      )}
      {rams && !byDistance && paperAttacker && <TmmField label="Attacker's TMM" {...paperAttacker} />}
      {first}
      <PilotQuestions {...asking} />
      <CoverFields {...asking} />
      <OverheatField most={maxOverheat} {...attack} />
      <MunitionFields {...asking} />
      {fire && smoke}
      <CircumstanceFields {...asking} />
      {'unitId' in shot.attacker && (
        <CardMove title="Attacker moved:" value={shot.attacker} onChange={attacker.onChange} />
      )}
      {target && 'unitId' in target.value && (
        <CardMove title="Target moved:" value={target.value} onChange={target.onChange} />
      )}
      {paperAttacker && <AttackerDetails kind={kind} {...paperAttacker} />}
      {paperTarget && <TargetDetails kind={kind} {...paperTarget} />}
      {playsAbilities(view.settings) && (
        <PilotFold rerolls attacker={paperAttacker} target={paperTarget} asking={asking} />
      )}
      <SituationDetails {...asking}>
        {!fire && smoke}
        <EquipmentFields attacker={paperAttacker} target={paperTarget} asking={asking} />
        {folded}
      </SituationDetails>
      <NameField label="Attacker's name" {...attacker} />
    </>
  );
}

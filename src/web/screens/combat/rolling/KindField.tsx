import type { JSX } from 'preact';
import type { Aimed, Shot } from '../../../../game/combat/shot.ts';
import { ATTACK_KINDS, type Attack, type AttackKind, isPhysical } from '../../../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../../../rules/attack/physical.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { useSession } from '../../../link/context.ts';
import { readyFor } from '../../../parts/attack/paper.ts';
import { kindsFor } from '../drafts/shots.ts';

/** Beside the weapons, a "Standard" attack would not read as a physical one. */
const KIND_LABELS = { weapon: 'Weapons', indirect: 'Indirect', rearWeapons: 'REAR', standard: 'Physical' };

interface KindKey {
  label: string;
  chosen: boolean;
  /** What a tap on it changes in the attack. */
  sets: Attack;
}

function kindLabel(kind: AttackKind): string {
  return isPhysical(kind) && kind !== 'standard' ? PHYSICAL_ATTACKS.rows[kind].label : KIND_LABELS[kind];
}

function kindKeys({ attacker, attack }: Shot, aimed: Aimed, rules: RuleSwitches): KindKey[] {
  const kinds = 'paper' in attacker ? ATTACK_KINDS : kindsFor(aimed, rules);
  return kinds.map((kind) => ({
    label: kindLabel(kind),
    chosen: kind === (attack.kind ?? 'weapon'),
    sets: { kind },
  }));
}

/** A key for each kind of attack that this attacker can make, if there is a choice. */
export function KindField({
  aimed,
  value: shot,
  onChange,
}: FieldsProps<Shot> & { aimed: Aimed }): JSX.Element | null {
  const keys = kindKeys(shot, aimed, useSession().view.settings.rules);
  if (keys.length < 2) return null;
  const choose = (chosen: string | undefined): void => {
    const attack = { ...shot.attack, ...keys.find(({ label }) => label === chosen)?.sets, inches: undefined };
    const { kind = 'weapon' } = attack;
    const { attacker } = shot;
    const ready = 'paper' in attacker &&
      isPhysical(kind) && { ...attacker, paper: readyFor(kind, attacker.paper) };
    onChange({ ...shot, attack, attacker: ready || attacker });
  };
  return (
    <Choice
      label="Kind of attack"
      options={keys.map(({ label }) => ({ value: label, label }))}
      value={keys.find(({ chosen }) => chosen)?.label}
      onChange={choose}
    />
  );
}

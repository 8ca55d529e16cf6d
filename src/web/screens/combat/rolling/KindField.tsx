import type { JSX } from 'preact';
import type { Aimed, Shot } from '../../../../game/combat/shot.ts';
import { ATTACK_KINDS, type AttackKind, isPhysical } from '../../../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../../../rules/attack/physical.ts';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { Scale } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { STANDARD_AMMUNITION } from '../../../parts/attack/MunitionFields.tsx';
import { readyFor } from '../../../parts/attack/paper.ts';
import { kindsFor } from '../drafts/shots.ts';

/** Beside the weapons, a "Standard" attack would not read as a physical one. */
const KIND_LABELS = { weapon: 'Weapons', indirect: 'Indirect', rearWeapons: 'REAR', standard: 'Physical' };

function kindLabel(kind: AttackKind): string {
  return isPhysical(kind) && kind !== 'standard' ? PHYSICAL_ATTACKS.rows[kind].label : KIND_LABELS[kind];
}

/** A key for each kind of attack that this attacker can make, if there is a choice. */
export function KindField({
  aimed,
  value: shot,
  onChange,
}: FieldsProps<Shot> & { aimed: Aimed }): JSX.Element | null {
  const { rules } = useSession().view.settings;
  const { attacker, attack } = shot;
  const kinds = 'paper' in attacker ? ATTACK_KINDS : kindsFor(aimed, rules);
  if (kinds.length < 2) return null;
  const choose = (kind: AttackKind): void =>
    onChange({
      ...shot,
      attack: { ...attack, ...STANDARD_AMMUNITION, kind, inches: undefined },
      attacker:
        'paper' in attacker && isPhysical(kind)
          ? { ...attacker, paper: readyFor(kind, attacker.paper) }
          : attacker,
    });
  return (
    <Scale<AttackKind>
      label="Kind of attack"
      values={kinds}
      format={kindLabel}
      value={attack.kind ?? 'weapon'}
      onChange={choose}
    />
  );
}

import type { JSX } from 'preact';
import { type Aimed, isPieceParty, type Shot, unitOfParty } from '../../../../game/combat/shot.ts';
import { isSpecialCode, type SpecialCode } from '../../../../rules/abilities/table.ts';
import { ATTACK_KINDS, type AttackKind, engage, isPhysical } from '../../../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../../../rules/attack/physical.ts';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { Scale } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { STANDARD_AMMUNITION } from '../../../parts/attack/MunitionFields.tsx';
import { readyFor } from '../../../parts/attack/paper.ts';
import { extrasOf, kindsFor } from '../drafts/shots.ts';

/** Beside the weapons, a "Standard" attack would not read as a physical one. */
const KIND_LABELS = { weapon: 'Weapons', indirect: 'Indirect', rearWeapons: 'REAR', standard: 'Physical' };

function kindLabel(kind: AttackKind): string {
  return isPhysical(kind) && kind !== 'standard' ? PHYSICAL_ATTACKS.rows[kind].label : KIND_LABELS[kind];
}

type Key = AttackKind | SpecialCode;

/** A key for each kind of attack that this attacker can make, extra attacks too, if there is a choice. */
export function KindField({
  aimed,
  value: shot,
  onChange,
}: FieldsProps<Shot> & { aimed: Aimed }): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const { attacker, target, attack } = shot;
  const unit = unitOfParty(view, attacker);
  const extras = unit && !isPieceParty(target) ? extrasOf(session, unit).map(({ code }) => code) : [];
  const { air } = engage(aimed.attacker, aimed.target, aimed.attack, view.settings.rules);
  const onPaper = ATTACK_KINDS.filter(
    (kind) => !air || kind === 'weapon' || kind === 'rearWeapons' || kind === attack.kind,
  );
  const kinds = 'paper' in attacker ? onPaper : kindsFor(aimed, view.settings.rules);
  const keys = new Set<Key>([...kinds, ...extras, ...(attack.extra ? [attack.extra] : [])]);
  if (keys.size < 2) return null;
  const choose = (key: Key): void => {
    const [kind, extra] = isSpecialCode(key) ? (['weapon', key] as const) : [key, undefined];
    onChange({
      ...shot,
      attack: { ...attack, ...STANDARD_AMMUNITION, kind, extra, inches: undefined },
      attacker:
        'paper' in attacker && isPhysical(kind)
          ? { ...attacker, paper: readyFor(kind, attacker.paper) }
          : attacker,
    });
  };
  return (
    <Scale<Key>
      label="Kind of attack"
      values={[...keys]}
      format={(key) => (isSpecialCode(key) ? key : kindLabel(key))}
      value={attack.extra ?? attack.kind ?? 'weapon'}
      onChange={choose}
    />
  );
}

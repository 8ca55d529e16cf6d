import type { JSX } from 'preact';
import { areaShotOf, type Caught } from '../../../../game/area/shot.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { areaStrike } from '../../../../rules/area/resolve.ts';
import { type AreaWeapon, harmsUnits } from '../../../../rules/area/weapon.ts';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';

/** What a hit deals to each target that is ticked, with its parts. A tap on one sets it by hand. */
export function DamageFold({
  weapon,
  value,
  onChange,
}: FieldsProps<Caught[]> & { weapon: AreaWeapon }): JSX.Element | null {
  const { view } = useSession();
  const targets = areaShotOf(view, { weapon, number: null, targets: value })?.targets ?? [];
  if (targets.length === 0 || !harmsUnits(weapon)) return null;
  const dealt = targets.map((target) => ({
    label: target.label,
    ...areaStrike(weapon, target, weapon.rings[target.ring]?.damage ?? 0, view.settings.rules),
  }));
  const set = (index: number, total: number | undefined): void => {
    const damage = total && Math.max(0, Math.min(LIMITS.damage, total));
    onChange(value.map((each, at) => (at === index ? { ...each, damage } : each)));
  };
  return (
    <Fold title="Damage, at most:" note={dealt.map(({ damage }) => damage.total).join(', ')}>
      {dealt.map(({ label, damage }, index) => (
        <WorkingDisplay
          small
          key={index}
          label={`Damage to ${label}`}
          value={damage}
          onOverride={(total) => set(index, total)}
        />
      ))}
    </Fold>
  );
}
